package dev.opdef.tools.internal.ods.read;

import dev.opdef.core.directive.DimensionList;
import dev.opdef.core.directive.DynamicIndexList;
import dev.opdef.core.directive.ScalableIndexList;
import dev.opdef.dsl.Format;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An ODS format as a row of tokens, each with the blank before it if it has one. */
record AssemblyFormat(List<String> tokens) {
  private static final Pattern TOKEN =
      Pattern.compile("(\\s*+)(`[^`]*+`|\"[^\"]*+\"|custom<\\w+>|[$\\w-]++|\\S)");
  private static final Pattern KNOWN_ARGUMENT =
      Pattern.compile("\"(\\{}|[\\w:]*Delimiter::(Paren|Square|Braces|LessGreater))\"");
  private static final List<Class<?>> DIRECTIVES =
      List.of(DynamicIndexList.class, ScalableIndexList.class, DimensionList.class);

  static AssemblyFormat of(Def def) {
    return new AssemblyFormat(
        TOKEN
            .matcher(def.string("assemblyFormat"))
            .results()
            .map(token -> (token.group(1).isEmpty() ? "" : " ") + token.group(2))
            .toList());
  }

  boolean isEmpty() {
    return tokens.isEmpty();
  }

  boolean mentions(String member) {
    return tokens.stream().anyMatch(token -> token.strip().equals("$" + member));
  }

  /** Returns the first custom directive that the library does not have. */
  Optional<String> unknownDirective() {
    boolean passesCpp =
        tokens.stream()
            .map(String::strip)
            .anyMatch(token -> token.startsWith("\"") && !KNOWN_ARGUMENT.matcher(token).matches());
    return directives()
        .filter(name -> passesCpp || classesOf(name).findAny().isEmpty())
        .findFirst();
  }

  private Stream<String> directives() {
    return tokens.stream()
        .map(String::strip)
        .filter(token -> token.startsWith("custom<"))
        .map(token -> token.substring("custom<".length(), token.length() - 1));
  }

  private static Stream<Class<?>> classesOf(String directive) {
    return DIRECTIVES.stream()
        .filter(
            type ->
                Stream.of(type.getMethods())
                    .anyMatch(method -> method.getName().equals("parse" + directive)));
  }

  /** Returns this with {@code params} spelled out as some of the parameters. */
  AssemblyFormat withParams(List<String> names) {
    List<String> spelled = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      String separator = i >= 2 && tokens.get(i - 2).strip().equals("struct") ? ", " : " `,` ";
      String all = names.stream().map(name -> "$" + name).collect(Collectors.joining(separator));
      spelled.add(
          tokens.get(i).strip().equals("params")
              ? tokens.get(i).replace("params", all)
              : tokens.get(i));
    }
    return new AssemblyFormat(List.copyOf(spelled));
  }

  Use annotation() {
    List<String> classes =
        directives()
            .flatMap(AssemblyFormat::classesOf)
            .distinct()
            .map(type -> JavaClass.of(type).literal())
            .toList();
    return Use.of(Format.class, Literals.string(String.join("", tokens)))
        .withIf(!classes.isEmpty(), "custom", Literals.array(classes.stream()));
  }
}
