<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ichor</groupId>
    <artifactId>ichor-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ichor-processor</artifactId>
  <name>Ichor processor</name>
  <description>The annotation processor, the interpreter and the command line.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ichor</groupId>
      <artifactId>ichor-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ichor</groupId>
      <artifactId>ichor-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>0.23.0</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <!-- For the language server. Optional, as it goes into ichor.jar alone. -->
      <groupId>org.eclipse.lsp4j</groupId>
      <artifactId>org.eclipse.lsp4j</artifactId>
      <version>0.24.0</version>
      <optional>true</optional>
      <exclusions>
        <!-- LSP4J asks for a range of versions. The next entry fixes one. -->
        <exclusion>
          <groupId>com.google.code.gson</groupId>
          <artifactId>gson</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <version>${auto-service.version}</version>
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
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.antlr</groupId>
      <artifactId>antlr4</artifactId>
      <version>4.13.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- The command line starts cold, and would have to link each concatenation. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>com.google.auto.service</groupId>
              <artifactId>auto-service</artifactId>
              <version>${auto-service.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or a second build would shade the shaded jar. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifest>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
            <manifestEntries>
              <Automatic-Module-Name>dev.ichor.processor</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <!-- All else is internal. -->
          <sourceFileIncludes>
            <include>dev/ichor/processor/Interpreter.java</include>
            <include>dev/ichor/processor/GrammarException.java</include>
            <include>dev/ichor/processor/package-info.java</include>
          </sourceFileIncludes>
          <additionalOptions>-sourcepath '${project.build.sourceDirectory}'</additionalOptions>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <filters>
            <filter>
              <artifact>*:*</artifact>
              <excludes>
                <exclude>module-info.class</exclude>
                <exclude>META-INF/versions/**</exclude>
                <exclude>META-INF/proguard/**</exclude>
                <!-- LSP4J's signature does not hold for a copy. -->
                <exclude>META-INF/ECLIPSE_.*</exclude>
                <exclude>about.html</exclude>
              </excludes>
            </filter>
          </filters>
        </configuration>
        <executions>
          <execution>
            <!-- The published jar hides its libraries, so that another processor may bring its own. -->
            <id>processor</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <artifactSet>
                <includes>
                  <include>com.palantir.javapoet:javapoet</include>
                  <include>info.picocli:picocli</include>
                </includes>
              </artifactSet>
              <relocations>
                <relocation>
                  <pattern>com.palantir.javapoet</pattern>
                  <shadedPattern>dev.ichor.processor.shaded.javapoet</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>picocli</pattern>
                  <shadedPattern>dev.ichor.processor.shaded.picocli</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer" />
              </transformers>
            </configuration>
          </execution>
          <execution>
            <!-- That jar with the annotations, the runtime and LSP4J, for plain javac and "java -jar". -->
            <id>all-in-one</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/ichor.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <includes>
                  <include>dev.ichor:*</include>
                  <include>org.eclipse.lsp4j:*</include>
                  <include>com.google.code.gson:gson</include>
                </includes>
              </artifactSet>
              <relocations>
                <relocation>
                  <pattern>org.eclipse.lsp4j</pattern>
                  <shadedPattern>dev.ichor.processor.shaded.lsp4j</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.google.gson</pattern>
                  <shadedPattern>dev.ichor.processor.shaded.gson</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.ichor.processor.cli.Main</mainClass>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <!-- The command line once more, with ichor.jar in place of the classes. -->
            <id>all-in-one</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <classesDirectory>${project.build.directory}/ichor.jar</classesDirectory>
              <includes>
                <include>**/JarIT.java</include>
              </includes>
              <reportNameSuffix>jar</reportNameSuffix>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Runs every case through ichor.jar too. -->
      <id>slow</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>all-in-one</id>
                <configuration>
                  <includes combine.children="append">
                    <include>**/CommandLineCasesTest.java</include>
                  </includes>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- Runs Jazzer on a class of the test package "fuzz", whose main method writes its seeds. See docs/fuzzing.md. -->
      <id>fuzz</id>
      <properties>
        <fuzz.target>GrammarFuzzer</fuzz.target>
        <fuzz.seconds>60</fuzz.seconds>
        <fuzz.folder>${project.build.directory}/fuzz/${fuzz.target}</fuzz.folder>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>test</classpathScope>
            </configuration>
            <executions>
              <execution>
                <id>write-seeds</id>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>-cp %classpath dev.ichor.processor.fuzz.${fuzz.target} "${fuzz.folder}/corpus"</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>fuzz</id>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <!-- The tests generate their parsers into the packages g0, g1 and so on. -->
                  <commandlineArgs>
                    -ea -Xmx1g -cp %classpath com.code_intelligence.jazzer.Jazzer
                    --target_class=dev.ichor.processor.fuzz.${fuzz.target}
                    --trace=cov --instrumentation_includes=dev.ichor.**${path.separator}g** --custom_hook_includes=dev.ichor.**
                    "--reproducer_path=${fuzz.folder}" "-artifact_prefix=${fuzz.folder}/"
                    -max_total_time=${fuzz.seconds} -timeout=30 -max_len=2000 "${fuzz.folder}/corpus"
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
