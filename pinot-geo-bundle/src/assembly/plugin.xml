<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>plugin</id>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <outputDirectory>pinot-geo</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <useTransitiveDependencies>false</useTransitiveDependencies>
      <useStrictFiltering>true</useStrictFiltering>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
      <includes>
        <include>org.pinotgeo:pinot-geo-functions</include>
        <include>org.pinotgeo:pinot-geo-transforms</include>
        <include>org.pinotgeo:pinot-geo-index</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
