<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>parlour</groupId>
    <artifactId>parlour</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>parlour-browser</artifactId>
  <name>Parlour browser</name>
  <description>What runs in a page: the face that the engine shows to JavaScript, and the scripts and styles.</description>

  <dependencies>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
