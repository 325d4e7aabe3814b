<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pinotgeo</groupId>
    <artifactId>pinot-geo</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>pinot-geo-flink-example</artifactId>
  <description>A Flink job that builds Pinot segments with our index</description>

  <properties>
    <flink.version>2.2.1</flink.version>
  </properties>

  <dependencyManagement>
    <!-- Pinot's POM names an older Flink. -->
    <dependencies>
      <dependency>
        <groupId>org.apache.flink</groupId>
        <artifactId>flink-streaming-java</artifactId>
        <version>${flink.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.apache.pinot</groupId>
      <artifactId>pinot-core</artifactId>
    </dependency>
    <!-- The job names nothing of these two. Pinot finds them on the class path. -->
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-index</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-transforms</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-clients</artifactId>
      <version>${flink.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-connector-files</artifactId>
      <version>${flink.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-testing</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
