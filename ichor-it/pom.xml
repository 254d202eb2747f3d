<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ichor</groupId>
    <artifactId>ichor-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ichor-it</artifactId>
  <name>Ichor examples and integration tests</name>
  <description>Real grammars as a user writes them, conformance and build-tool tests, and benchmarks.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ichor</groupId>
      <artifactId>ichor-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ichor</groupId>
      <artifactId>ichor-annotations</artifactId>
      <scope>provided</scope>
    </dependency>
    <!-- Tests call it, and the reactor does not order modules by their processor paths. -->
    <dependency>
      <groupId>dev.ichor</groupId>
      <artifactId>ichor-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.testing.compile</groupId>
      <artifactId>compile-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jdt</groupId>
      <artifactId>ecj</artifactId>
      <version>3.46.100</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Maven would not recompile when only a grammar file, or the processor, has changed. -->
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <id>regenerate-parsers</id>
            <phase>initialize</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${project.build.directory}</directory>
                  <includes>
                    <include>*classes/**</include>
                    <include>generated-*sources/**</include>
                  </includes>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.ichor</groupId>
              <artifactId>ichor-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
