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

  <artifactId>opdef-processor</artifactId>
  <description>The annotation processor that turns declarations into Java and Markdown.</description>

  <properties>
    <!-- The subpackages are no API, so they get no Javadoc. -->
    <excludePackageNames>dev.opdef.processor.*</excludePackageNames>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-dsl-annotations</artifactId>
    </dependency>
    <dependency>
      <!-- Defaults and constraints are tried with the parser and the rules that will meet them. -->
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
    </dependency>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.testing.compile</groupId>
      <artifactId>compile-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jdt</groupId>
      <artifactId>ecj</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>com.google.auto.service</groupId>
              <artifactId>auto-service</artifactId>
              <version>${auto-service.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The launcher gives -Dunshaded: a jar written anew makes Maven recompile every dialect. -->
      <id>shade</id>
      <activation>
        <property>
          <name>!unshaded</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <!-- Shading must not start from the shaded jar of the last build. -->
              <forceCreation>true</forceCreation>
            </configuration>
          </plugin>
          <plugin>
            <!-- All processors of a build share one path, so ours hides its libraries. -->
            <artifactId>maven-shade-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <artifactSet>
                    <includes>
                      <include>com.google.code.gson:gson</include>
                      <include>com.palantir.javapoet:javapoet</include>
                      <include>org.jsoup:jsoup</include>
                    </includes>
                  </artifactSet>
                  <relocations>
                    <relocation>
                      <pattern>com.google.gson</pattern>
                      <shadedPattern>dev.opdef.processor.shaded.gson</shadedPattern>
                    </relocation>
                    <relocation>
                      <pattern>com.palantir.javapoet</pattern>
                      <shadedPattern>dev.opdef.processor.shaded.javapoet</shadedPattern>
                    </relocation>
                    <relocation>
                      <pattern>org.jsoup</pattern>
                      <shadedPattern>dev.opdef.processor.shaded.jsoup</shadedPattern>
                    </relocation>
                  </relocations>
                  <filters>
                    <filter>
                      <artifact>com.google.code.gson:gson</artifact>
                      <includes>
                        <include>com/**</include>
                      </includes>
                    </filter>
                    <filter>
                      <artifact>com.palantir.javapoet:javapoet</artifact>
                      <includes>
                        <include>com/**</include>
                      </includes>
                    </filter>
                    <filter>
                      <artifact>org.jsoup:jsoup</artifact>
                      <includes>
                        <include>org/**</include>
                        <include>META-INF/jsoup/LICENSE</include>
                      </includes>
                    </filter>
                  </filters>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
