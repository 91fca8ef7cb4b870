<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.facet3d</groupId>
    <artifactId>facet</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>facet-studio</artifactId>
  <description>The workshop in the browser.</description>

  <properties>
    <facet.unpublished>true</facet.unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.facet3d</groupId>
      <artifactId>facet-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.facet3d</groupId>
      <artifactId>facet-boards</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>7.3.0</version>
      <!-- Only Jetty's scanning for annotations uses it, and Facet has another version. -->
      <exclusions>
        <exclusion>
          <groupId>org.ow2.asm</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>codemirror</artifactId>
      <version>5.65.19</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>1.61.0</version>
      <scope>test</scope>
      <!-- The tests use the Chromium and Node.js of the system. Debian 12 has Node.js 18, which
           later versions of Playwright refuse. -->
      <exclusions>
        <exclusion>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>driver-bundle</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../examples</directory>
        <targetPath>org/facet3d/studio/examples</targetPath>
        <includes>
          <include>cube/*</include>
          <include>fidget/*</include>
          <include>models/*</include>
          <include>racer/*</include>
          <include>starfield/*</include>
          <include>track/*</include>
          <include>walker/*</include>
        </includes>
      </resource>
      <resource>
        <directory>../docs/pictures</directory>
        <targetPath>org/facet3d/studio/web/gallery</targetPath>
        <includes>
          <include>*.gif</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
