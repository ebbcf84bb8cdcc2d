package dev.opdef.tools.internal.grammar;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.opdef.tools.GrammarException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A piece of JSON that knows its path, so that each error can name its place. */
record Node(JsonElement json, String path) {
  Optional<Node> find(String key) {
    if (!(json instanceof JsonObject object)) {
      throw error("expected an object");
    }
    return Optional.ofNullable(object.get(key)).map(child -> new Node(child, path + "." + key));
  }

  Node get(String key) {
    return find(key).orElseThrow(() -> error("\"" + key + "\" is missing"));
  }

  /** The string under a key, or the empty string. */
  String text(String key) {
    return find(key).map(Node::text).orElse("");
  }

  String text() {
    if (json instanceof JsonPrimitive primitive && primitive.isString()) {
      return primitive.getAsString();
    }
    throw error("expected a string");
  }

  /** The array under a key, or no elements. */
  List<Node> elements(String key) {
    return find(key).map(Node::elements).orElse(List.of());
  }

  List<Node> elements() {
    if (!(json instanceof JsonArray array)) {
      throw error("expected an array");
    }
    return IntStream.range(0, array.size())
        .mapToObj(index -> new Node(array.get(index), path + "[" + index + "]"))
        .toList();
  }

  /** A whole number, which may stand in a string, and there in hexadecimal. */
  long number(long max) {
    String text = json instanceof JsonPrimitive primitive ? primitive.getAsString() : "";
    if (text.matches("0[xX]\\p{XDigit}{1,15}|\\d{1,18}")) {
      boolean hexadecimal = text.startsWith("0x") || text.startsWith("0X");
      long value = hexadecimal ? Long.parseLong(text.substring(2), 16) : Long.parseLong(text);
      if (value <= max) {
        return value;
      }
    }
    throw error("expected a whole number from 0 to " + max);
  }

  GrammarException error(String message) {
    return new GrammarException("at " + path + ": " + message);
  }
}
