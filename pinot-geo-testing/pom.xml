<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pinotgeo</groupId>
    <artifactId>pinot-geo</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>pinot-geo-testing</artifactId>
  <description>What the tests of several modules share</description>

  <dependencies>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-embedded</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
    </dependency>
  </dependencies>
</project>
