<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pinotgeo</groupId>
    <artifactId>pinot-geo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>pinot-geo-examples</artifactId>
  <description>Table configs, SQL and the command line</description>

  <dependencies>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-functions</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-transforms</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-index</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-embedded</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
