<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.opdef</groupId>
    <artifactId>opdef-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>opdef-dialect-parent</artifactId>
  <packaging>pom</packaging>
  <description>The build settings of every module that declares ops.</description>

  <properties>
    <opdef.docs>${project.basedir}/../generated-docs</opdef.docs>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-runtime</artifactId>
    </dependency>
    <!-- Also a dependency, so that Maven generates anew when the processor has changed. -->
    <dependency>
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-processor</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.opdef</groupId>
              <artifactId>opdef-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-Aopdef.alone</arg>
                <arg>-Aopdef.docs=${opdef.docs}</arg>
                <arg>-Aopdef.sources=../${project.basedir.name}/src/main/java</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
