package dev.opdef.tools.internal.grammar;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import dev.opdef.tools.GrammarException;
import dev.opdef.tools.internal.grammar.Grammar.Enumerant;
import dev.opdef.tools.internal.grammar.Grammar.Instruction;
import dev.opdef.tools.internal.grammar.Grammar.Kind;
import dev.opdef.tools.internal.grammar.Grammar.Needs;
import dev.opdef.tools.internal.grammar.Grammar.Operand;
import dev.opdef.tools.internal.grammar.Grammar.Quantifier;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the JSON of a grammar into a {@link Grammar}. */
final class GrammarReader {
  private static final Pattern PLACE = Pattern.compile("at line \\d+ column \\d+");
  private static final long MAX_WORD = 0xFFFF_FFFFL;

  private GrammarReader() {}

  static Grammar read(String json) {
    Node root = new Node(parse(json), "$");
    List<Node> kinds =
        root.elements("operand_kinds").stream()
            .filter(kind -> kind.find("enumerants").isPresent())
            .toList();
    return new Grammar(
        root.find("magic_number").isPresent(),
        distinct(root.get("instructions").elements(), "opname", GrammarReader::instruction),
        distinct(kinds, "kind", GrammarReader::kind));
  }

  private static JsonElement parse(String json) {
    JsonReader reader = new JsonReader(new StringReader(json));
    reader.setStrictness(Strictness.STRICT);
    try {
      JsonElement root = JsonParser.parseReader(reader);
      // A strict reader refuses anything after the value.
      var unused = reader.peek();
      return root;
    } catch (JsonParseException | IOException e) {
      Matcher place = PLACE.matcher(String.valueOf(e.getMessage()));
      throw new GrammarException((place.find() ? place.group() + ": " : "") + "malformed JSON");
    }
  }

  private static <T> List<T> distinct(List<Node> nodes, String key, Function<Node, T> read) {
    Set<String> names = new HashSet<>();
    for (Node node : nodes) {
      Node name = node.get(key);
      if (!names.add(name(name))) {
        throw name.error("'" + name.text() + "' is declared twice");
      }
    }
    return nodes.stream().map(read).toList();
  }

  /** A name that becomes a keyword of the IR's text. */
  private static String name(Node node) {
    if (!node.text().matches("_*[A-Za-z0-9]\\w*")) {
      throw node.error("expected a name of letters, digits and underscores");
    }
    return node.text();
  }

  private static List<String> names(Node node, String key) {
    return node.elements(key).stream().map(GrammarReader::name).toList();
  }

  private static Instruction instruction(Node node) {
    return new Instruction(
        node.text("opname"),
        (int) node.get("opcode").number(Integer.MAX_VALUE),
        node.text("class"),
        operands(node, "operands"),
        needs(node));
  }

  private static Kind kind(Node node) {
    return new Kind(
        node.text("kind"),
        node.text("category").equals("BitEnum"),
        distinct(node.elements("enumerants"), "enumerant", GrammarReader::enumerant));
  }

  private static Enumerant enumerant(Node node) {
    return new Enumerant(
        node.text("enumerant"),
        node.get("value").number(MAX_WORD),
        names(node, "aliases"),
        operands(node, "parameters"),
        needs(node));
  }

  private static List<Operand> operands(Node owner, String key) {
    return owner.elements(key).stream()
        .map(node -> new Operand(name(node.get("kind")), node.text("name"), quantifier(node)))
        .toList();
  }

  private static Quantifier quantifier(Node operand) {
    return switch (operand.text("quantifier")) {
      case "" -> Quantifier.ONE;
      case "?" -> Quantifier.OPTIONAL;
      case "*" -> Quantifier.ANY;
      default -> throw operand.get("quantifier").error("expected \"?\" or \"*\"");
    };
  }

  private static Needs needs(Node node) {
    // What every version has needs no extension, although one may have brought it first.
    boolean always = node.text("version").equals("1.0");
    return new Needs(
        names(node, "capabilities"),
        always ? List.of() : names(node, "extensions"),
        always ? "" : version(node, "version"),
        version(node, "lastVersion"));
  }

  private static String version(Node owner, String key) {
    String version = owner.text(key);
    if (version.isEmpty() || version.equals("None")) {
      return "";
    }
    if (!version.matches("\\d+\\.\\d+")) {
      throw owner.get(key).error("expected a version such as \"1.3\", or \"None\"");
    }
    return version;
  }
}
