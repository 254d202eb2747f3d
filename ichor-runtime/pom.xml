<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ichor</groupId>
    <artifactId>ichor-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ichor-runtime</artifactId>
  <name>Ichor runtime</name>
  <description>What generated parsers run on. It depends on java.base alone.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Enough for stack traces. The names of local variables would add a tenth to the jar. -->
          <debuglevel>source,lines</debuglevel>
          <compilerArgs combine.children="append">
            <!-- Linking the first invokedynamic call would cost more than a small parse does. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
