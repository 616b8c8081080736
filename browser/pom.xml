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

  <properties>
    <teavm.version>0.16.0</teavm.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>parlour</groupId>
      <artifactId>parlour-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <!-- A classic script, the one form that loads in a page, a worker and a file. V8 would parse UMD's twice. -->
          <jsModuleType>NONE</jsModuleType>
          <targetDirectory>${project.build.outputDirectory}/parlour/assets/engine</targetDirectory>
          <optimizationLevel>ADVANCED</optimizationLevel>
          <minifying>true</minifying>
          <!-- The engine relies on no null, bounds or cast check, and they would make it larger and slower. -->
          <strict>false</strict>
        </configuration>
        <executions>
          <execution>
            <id>engine</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>parlour.browser.teavm.WholeEngine</mainClass>
              <targetFileName>engine.js</targetFileName>
              <properties>
                <parlour.checkWholeEngine>true</parlour.checkWholeEngine>
              </properties>
            </configuration>
          </execution>
          <execution>
            <id>play</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>parlour.browser.teavm.PlayEngine</mainClass>
              <targetFileName>play.js</targetFileName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>thorough</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>parlour</groupId>
          <artifactId>parlour-engine</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-tooling</artifactId>
          <version>${teavm.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
