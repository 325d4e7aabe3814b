<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pinotgeo</groupId>
    <artifactId>pinot-geo</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>pinot-geo-benchmarks</artifactId>
  <description>Benchmarks beside stock Pinot, Lucene and JTS</description>

  <dependencies>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-functions</artifactId>
    </dependency>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-transforms</artifactId>
    </dependency>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-index</artifactId>
    </dependency>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-embedded</artifactId>
    </dependency>
    <dependency>
      <!-- For its partition pruner alone. -->
      <groupId>org.apache.pinot</groupId>
      <artifactId>pinot-broker</artifactId>
      <version>${pinot.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-testing</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
