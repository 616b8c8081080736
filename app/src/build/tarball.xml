<?xml version="1.0" encoding="UTF-8"?>
<!-- parlour-VERSION.tar.gz, for any system that has Java. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>tarball</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>contents.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>src/dist</directory>
      <outputDirectory/>
      <excludes>
        <exclude>licenses/**</exclude>
      </excludes>
      <fileMode>0755</fileMode>
    </fileSet>
  </fileSets>
</assembly>
