<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes the Caveat handwriting font (OFL) from npm. Without npm the build goes on, and pages use a system font. -->
<project default="font">
  <property name="download" location="target/font"/>
  <property name="archive" location="${download}/expo-google-fonts-caveat-0.4.2.tgz"/>
  <available property="downloaded" file="${archive}"/>
  <condition property="npm" value="npm.cmd" else="npm">
    <os family="windows"/>
  </condition>

  <target name="download" unless="downloaded">
    <mkdir dir="${download}"/>
    <exec executable="${npm}" dir="${download}" failifexecutionfails="false" timeout="60000" outputproperty="ignored">
      <arg line="pack --silent @expo-google-fonts/caveat@0.4.2"/>
    </exec>
    <available property="downloaded" file="${archive}"/>
  </target>

  <target name="font" depends="download" if="downloaded">
    <untar src="${archive}" dest="target/classes/parlour/fonts" compression="gzip">
      <patternset includes="**/Caveat_400Regular.ttf,**/LICENSE_FONT"/>
      <flattenmapper/>
    </untar>
  </target>
</project>
