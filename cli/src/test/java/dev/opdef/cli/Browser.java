package dev.opdef.cli;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Headless Chromium, driven by the {@code chromedriver} on the PATH. */
final class Browser {
  static final String ENTER = "\uE007";
  static final String ESCAPE = "\uE00C";
  static final String DOWN = "\uE015";

  private static final Pattern STARTED = Pattern.compile("started successfully on port (\\d+)");

  private final HttpClient http = HttpClient.newHttpClient();
  private final Process driver;
  private String address;

  Browser() throws IOException, InterruptedException {
    driver = new ProcessBuilder("chromedriver", "--port=0").redirectErrorStream(true).start();
    try {
      address = "http://127.0.0.1:" + port() + "/session";
      Map<String, ?> chromium = Map.of("binary", onPath("chromium"), "args", flags());
      Map<String, ?> wanted = Map.of("alwaysMatch", Map.of("goog:chromeOptions", chromium));
      JsonElement session = post("", Map.of("capabilities", wanted));
      address += "/" + session.getAsJsonObject().get("sessionId").getAsString();
    } catch (IOException | RuntimeException e) {
      driver.destroy();
      throw e;
    }
  }

  private String port() {
    return driver
        .inputReader(StandardCharsets.UTF_8)
        .lines()
        .map(STARTED::matcher)
        .filter(Matcher::find)
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  private static String onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow()
        .toString();
  }

  private static List<String> flags() {
    List<String> flags =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync"));
    if (System.getProperty("user.name").equals("root")) {
      // Chromium has no sandbox for root, and will not start without this.
      flags.add("--no-sandbox");
    }
    return flags;
  }

  void open(Path file, int width) throws IOException, InterruptedException {
    Map<String, ?> screen =
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false);
    post(
        "/goog/cdp/execute", Map.of("cmd", "Emulation.setDeviceMetricsOverride", "params", screen));
    post("/url", Map.of("url", file.toUri().toString()));
  }

  /** Types into the element that has the focus. */
  void type(String keys) throws IOException, InterruptedException {
    List<?> strokes =
        keys.chars()
            .mapToObj(Character::toString)
            .flatMap(
                key -> Stream.of("keyDown", "keyUp").map(way -> Map.of("type", way, "value", key)))
            .toList();
    post(
        "/actions",
        Map.of("actions", List.of(Map.of("type", "key", "id", "k", "actions", strokes))));
  }

  /** Clicks an element, which must be visible. */
  void click(String selector) throws IOException, InterruptedException {
    JsonElement found = post("/element", Map.of("using", "css selector", "value", selector));
    String id = found.getAsJsonObject().asMap().values().iterator().next().getAsString();
    post("/element/" + id + "/click", Map.of());
  }

  /** Returns the value of a JavaScript expression, once the page has been drawn. */
  String evaluate(String expression) throws IOException, InterruptedException {
    String script =
        "requestAnimationFrame(() => setTimeout(() => arguments[0](String(" + expression + "))))";
    return post("/execute/async", Map.of("script", script, "args", List.of())).getAsString();
  }

  void quit() throws IOException, InterruptedException {
    try {
      send(HttpRequest.newBuilder(URI.create(address)).DELETE());
    } finally {
      driver.destroy();
    }
  }

  private JsonElement post(String path, Map<String, ?> body)
      throws IOException, InterruptedException {
    return send(
        HttpRequest.newBuilder(URI.create(address + path))
            .POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(body))));
  }

  private JsonElement send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> response =
        http.send(
            request.version(HttpClient.Version.HTTP_1_1).timeout(Duration.ofMinutes(2)).build(),
            HttpResponse.BodyHandlers.ofString());
    if (response.statusCode() != 200) {
      throw new IOException(response.body());
    }
    return JsonParser.parseString(response.body()).getAsJsonObject().get("value");
  }
}
