package dev.opdef.tools.internal.ods.records;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.opdef.tools.OdsException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** All the records of one {@code .td} file and of what it includes. */
public final class Dump {
  private final String file;
  private final JsonObject records;
  private final Map<String, Def> defs = new HashMap<>();

  private Dump(String file, JsonObject records) {
    this.file = file;
    this.records = records;
  }

  /** Reads the JSON of a file, whose name is for messages. */
  public static Dump read(String file, String json) {
    try {
      if (JsonParser.parseString(json) instanceof JsonObject records
          && records.get("!instanceof") instanceof JsonObject) {
        return new Dump(file, records);
      }
    } catch (JsonParseException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      String place =
          String.valueOf(cause.getMessage())
              .replaceFirst("(?s).*?( at line \\d+ column \\d+).*|.*", "$1");
      throw new OdsException(file + ": malformed JSON" + place);
    }
    throw new OdsException(file + ": this is not the output of 'llvm-tblgen --dump-json'");
  }

  /** Returns the records that derive from a class. */
  public List<Def> instancesOf(String className) {
    return records.getAsJsonObject("!instanceof").get(className) instanceof JsonArray names
        ? names.asList().stream().map(this::def).toList()
        : List.of();
  }

  Def def(JsonElement name) {
    if (!(name instanceof JsonPrimitive text
        && records.get(text.getAsString()) instanceof JsonObject fields)) {
      throw error("there is no record " + name);
    }
    return defs.computeIfAbsent(text.getAsString(), key -> new Def(this, key, fields));
  }

  OdsException error(String message) {
    return new OdsException(file + ": " + message);
  }
}
