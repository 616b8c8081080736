<?xml version="1.0" encoding="UTF-8"?>
<!-- Cuts a runtime from a JDK of any system, and picks that system's starters. bundle.xml packs what this leaves. -->
<project default="runtime" xmlns:if="ant:if">
  <property name="out" location="target/bundle"/>

  <!-- jdeps cannot see the last four, which are loaded by name. Without jdk.zipfs no page can be served. -->
  <property name="modules"
            value="java.desktop,java.instrument,java.management,java.naming,java.security.jgss,java.sql,jdk.jfr,jdk.net,jdk.unsupported,jdk.charsets,jdk.crypto.ec,jdk.localedata,jdk.zipfs"/>

  <target name="find-jdk">
    <pathconvert property="folder">
      <filelist dir="${started.in}">
        <file name="${given}"/>
      </filelist>
    </pathconvert>
    <available property="jdk" value="${folder}/Contents/Home" file="${folder}/Contents/Home/release"/>
    <available property="jdk" value="${folder}" file="${folder}/release"/>
    <fail unless="jdk" message="${folder} is not a JDK. Give -Dbundle.jdk the folder that holds &quot;release&quot; and &quot;jmods&quot;."/>
    <loadproperties srcFile="${jdk}/release" prefix="jdk">
      <filterchain>
        <deletecharacters chars="&quot;"/>
      </filterchain>
    </loadproperties>

    <fail message="${jdk} is Java ${jdk.JAVA_VERSION}, and jlink cuts only its own version, ${java.specification.version}. Set JAVA_HOME to a JDK of the same version.">
      <condition>
        <not>
          <matches string="${jdk.JAVA_VERSION}" pattern="^${java.specification.version}\b"/>
        </not>
      </condition>
    </fail>
    <!-- From Java 24, a JDK may come without jmods. It can then cut itself, but no other can cut it. -->
    <available property="has.jmods" file="${jdk}/jmods/java.base.jmod"/>
    <condition property="can.cut">
      <or>
        <isset property="has.jmods"/>
        <equals arg1="${given}" arg2="${java.home}"/>
      </or>
    </condition>
    <fail unless="can.cut" message="${jdk} has no &quot;jmods&quot; folder to cut a runtime from."/>
  </target>

  <target name="name-system" depends="find-jdk">
    <condition property="windows"><equals arg1="${jdk.OS_NAME}" arg2="Windows"/></condition>
    <condition property="macos"><equals arg1="${jdk.OS_NAME}" arg2="Darwin"/></condition>
    <condition property="linux"><equals arg1="${jdk.OS_NAME}" arg2="Linux"/></condition>
    <property if:set="windows" name="system" value="windows"/>
    <property if:set="macos" name="system" value="macos"/>
    <property if:set="linux" name="system" value="linux"/>
    <fail unless="system" message="Parlour has starters for Windows, macOS and Linux, but ${jdk} is for ${jdk.OS_NAME}."/>

    <condition property="processor" value="x64"><matches string="${jdk.OS_ARCH}" pattern="^(x86_64|amd64)$"/></condition>
    <condition property="processor" value="arm64" else="${jdk.OS_ARCH}"><equals arg1="${jdk.OS_ARCH}" arg2="aarch64"/></condition>
    <condition property="format" value="zip" else="tar.gz"><isset property="windows"/></condition>
  </target>

  <target name="runtime" depends="name-system">
    <delete dir="${out}" removeNotFollowedSymlinks="true"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg if:set="has.jmods" value="--module-path"/>
      <arg if:set="has.jmods" file="${jdk}/jmods"/>
      <!-- Not compressed: the package is then smaller, and Java starts sooner. -->
      <arg line="--add-modules ${modules} --include-locales en,es --no-header-files --no-man-pages"/>
      <arg value="--strip-java-debug-attributes"/>
      <arg value="--output"/>
      <arg file="${out}/runtime"/>
    </exec>
    <!-- jlink links its licences to each other. Windows, and a USB stick, need plain files. -->
    <copy todir="${out}/legal">
      <fileset dir="${out}/runtime/legal"/>
    </copy>
    <copy todir="${out}/starters">
      <fileset dir="src/dist">
        <include if="windows" name="**/*.cmd"/>
        <include if="windows" name="*.ps1"/>
        <include unless="windows" name="bin/parlour"/>
        <include if="macos" name="*.command"/>
        <include if="linux" name="*.sh"/>
      </fileset>
    </copy>
    <propertyfile file="${out}/system.properties">
      <entry key="bundle.platform" value="${system}-${processor}"/>
      <entry key="bundle.format" value="${format}"/>
    </propertyfile>
  </target>
</project>
