<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pinotgeo</groupId>
    <artifactId>pinot-geo</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>pinot-geo-pinot-1.6-tests</artifactId>
  <description>Runs other modules' compiled tests again, on the shipped jars with Pinot 1.6 and JDK 25. Compiles nothing.</description>

  <properties>
    <pinot.version>1.6.1</pinot.version>
  </properties>

  <dependencyManagement>
    <!-- Where 1.6.1's builds of these two could not be resolved, the oldest supported Pinot's serve. -->
    <dependencies>
      <dependency>
        <groupId>org.apache.pinot</groupId>
        <artifactId>pinot-yammer</artifactId>
        <version>${oldest.pinot.version}</version>
      </dependency>
      <dependency>
        <groupId>org.apache.pinot</groupId>
        <artifactId>pinot-timeseries-spi</artifactId>
        <version>${oldest.pinot.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-embedded</artifactId>
    </dependency>
    <dependency>
      <groupId>org.pinotgeo</groupId>
      <artifactId>pinot-geo-bundle</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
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
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <jvm>${jdk25}/bin/java</jvm>
          <!-- With more, Maven would load the tests in its own JVM, which is too old for this Pinot. -->
          <forkCount>1</forkCount>
          <systemPropertyVariables>
            <pinot.classpath>${project.build.directory}/classpath.txt</pinot.classpath>
            <oldest.java.home>${java.home}</oldest.java.home>
          </systemPropertyVariables>
        </configuration>
        <!-- Each module's tests see the jars that they see in that module. -->
        <executions>
          <execution>
            <id>embedded</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <testClassesDirectory>${root.dir}/pinot-geo-embedded/target/test-classes</testClassesDirectory>
              <workingDirectory>${root.dir}/pinot-geo-embedded</workingDirectory>
            </configuration>
          </execution>
          <execution>
            <id>functions</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <testClassesDirectory>${root.dir}/pinot-geo-functions/target/test-classes</testClassesDirectory>
              <workingDirectory>${root.dir}/pinot-geo-functions</workingDirectory>
              <!-- The packages whose tests run SQL. -->
              <includes>**/cases/*Test, **/sql/*Test, **/function/*Test, **/*PageTest</includes>
              <classpathDependencyExcludes>org.pinotgeo:pinot-geo-transforms,org.pinotgeo:pinot-geo-index</classpathDependencyExcludes>
            </configuration>
          </execution>
          <execution>
            <id>transforms</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <testClassesDirectory>${root.dir}/pinot-geo-transforms/target/test-classes</testClassesDirectory>
              <workingDirectory>${root.dir}/pinot-geo-transforms</workingDirectory>
              <classpathDependencyExcludes>org.pinotgeo:pinot-geo-index</classpathDependencyExcludes>
            </configuration>
          </execution>
          <execution>
            <id>index</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <testClassesDirectory>${root.dir}/pinot-geo-index/target/test-classes</testClassesDirectory>
              <workingDirectory>${root.dir}/pinot-geo-index</workingDirectory>
            </configuration>
          </execution>
          <execution>
            <id>bundle</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <testClassesDirectory>${root.dir}/pinot-geo-bundle/target/test-classes</testClassesDirectory>
              <workingDirectory>${root.dir}/pinot-geo-bundle</workingDirectory>
              <excludes>**/JarContentsTest, **/ArchitectureTest</excludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
