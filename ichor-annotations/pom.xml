<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ichor</groupId>
    <artifactId>ichor-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ichor-annotations</artifactId>
  <name>Ichor annotations</name>
  <description>@Grammar and its companions, needed only to compile.</description>
</project>
