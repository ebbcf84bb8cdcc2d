package dev.opdef.tools.internal.ods.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The text of a declaration, which knows the part that each of its lines belongs to. */
public final class SourceFile {
  private static final String INDENT = "  ";
  private static final String CONTINUATION = "    ";

  /** What stands between single blanks, but for those within a format's backticks. */
  private static final Pattern WORD = Pattern.compile("(?:`[^`]*+`|[^ ]| (?= )|(?<= ) )++");

  private record Line(String text, Part part) {}

  private final Declaration declaration;
  private final Imports imports;
  private final List<Line> lines = new ArrayList<>();

  public SourceFile(Declaration declaration) {
    this.declaration = declaration;
    imports = new Imports(declaration.type());
    DocComment.of(declaration.doc(), 0).forEach(this::add);
    declaration.annotations().forEach(use -> addAnnotation(use, "", Part.of(use)));
    if (declaration.isPackage()) {
      addPreamble(lines.size());
    } else {
      addBody();
      addPreamble(0);
    }
  }

  public Declaration declaration() {
    return declaration;
  }

  public String text() {
    return lines.stream().map(Line::text).collect(Collectors.joining("\n")).stripTrailing() + "\n";
  }

  /** Returns the part that stands on a line, counted from 1. */
  public Part partAt(long line) {
    return line >= 1 && line <= lines.size() ? lines.get((int) line - 1).part() : Part.DETAILS;
  }

  private void addPreamble(int position) {
    List<String> preamble =
        new ArrayList<>(List.of("package " + declaration.type().packageName() + ";", ""));
    if (preamble.addAll(imports.lines())) {
      preamble.add("");
    }
    lines.addAll(position, preamble.stream().map(text -> new Line(text, Part.DETAILS)).toList());
  }

  private void addBody() {
    String header = imports.shorten(declaration.header());
    if (declaration.members().isEmpty() && declaration.body().isEmpty()) {
      add(header + " {}");
      return;
    }
    add(header + " {");
    for (Member member : declaration.members()) {
      if (!member.equals(declaration.members().get(0))) {
        add("");
      }
      addMember(member);
    }
    declaration.body().forEach(code -> add(code.isEmpty() ? "" : INDENT + imports.shorten(code)));
    add("}");
  }

  private void addMember(Member member) {
    Part part = Part.member(member.name());
    if (!member.summary().isBlank()) {
      DocComment.of(Doc.of(member.summary()), INDENT.length()).forEach(line -> add(INDENT + line));
    }
    String signature = member.javaType() + " " + member.method() + "();";
    String annotations =
        member.annotations().stream().map(Use::code).collect(Collectors.joining(" "));
    String whole = INDENT + imports.shorten(annotations + " " + signature);
    if (whole.length() <= Lines.WIDTH) {
      lines.add(new Line(whole, part));
    } else {
      member.annotations().forEach(use -> addAnnotation(use, INDENT, part));
      lines.add(new Line(INDENT + imports.shorten(signature), part));
    }
  }

  private void addAnnotation(Use use, String indent, Part part) {
    String whole = indent + imports.shorten(use.code());
    if (whole.length() <= Lines.WIDTH) {
      lines.add(new Line(whole, part));
      return;
    }
    lines.add(new Line(indent + imports.shorten("@" + use.type()) + "(", part));
    List<String> arguments = use.arguments();
    for (int i = 0; i < arguments.size(); i++) {
      String argument = imports.shorten(arguments.get(i)) + (i + 1 < arguments.size() ? "," : ")");
      broken(argument).forEach(line -> lines.add(new Line(indent + CONTINUATION + line, part)));
    }
  }

  /** Breaks an array after its commas, and a string into a sum of strings. */
  private static List<String> broken(String argument) {
    int width = Lines.WIDTH - (CONTINUATION + CONTINUATION + INDENT + "+ \" \"").length();
    boolean isString = argument.matches("(\\w+ = )?\".*");
    List<String> words =
        isString || !argument.contains("\"")
            ? WORD.matcher(argument).results().map(MatchResult::group).toList()
            : List.of(argument.split("(?<=\",) "));
    List<String> pieces = Lines.fill(words, width);
    List<String> result = new ArrayList<>();
    for (int i = 0; i < pieces.size(); i++) {
      String before = i == 0 ? "" : CONTINUATION + (isString ? "+ \"" : "");
      result.add(before + pieces.get(i) + (isString && i + 1 < pieces.size() ? " \"" : ""));
    }
    return result;
  }

  private void add(String text) {
    lines.add(new Line(text, Part.DETAILS));
  }
}
