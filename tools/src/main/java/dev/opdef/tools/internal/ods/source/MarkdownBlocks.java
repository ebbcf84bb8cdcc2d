package dev.opdef.tools.internal.ods.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits a description into its blocks. Lists within lists are taken as flat. */
final class MarkdownBlocks {
  private static final Pattern FENCE = Pattern.compile("\\s*(```|~~~)[^`]*");
  private static final Pattern HEADING = Pattern.compile("\\s*#{1,6}\\s+");
  private static final Pattern RULE = Pattern.compile("\\s*(-{3,}|={3,}|\\*{3,})\\s*");
  private static final Pattern BULLET = Pattern.compile("\\s*[-*]\\s+");
  private static final Pattern NUMBER = Pattern.compile("\\s*\\d{1,2}[.)]\\s+");
  private static final Pattern FIRST_NUMBER = Pattern.compile("\\s*1[.)]\\s+");
  private static final Pattern QUOTE = Pattern.compile("^\\s*>(\\s|$)");
  private static final Pattern TABLE_RULE = Pattern.compile("(?=.*\\|)(?=.*-)[\\s|:-]+");

  /** One block. Its text may have inline markup, unless it is code. */
  sealed interface Block {}

  record Paragraph(String text) implements Block {}

  record Heading(String text) implements Block {}

  record Code(String text) implements Block {}

  record Items(boolean numbered, List<String> items) implements Block {}

  /** The first row is the header. */
  record Table(List<List<String>> rows) implements Block {}

  private final Deque<String> lines;
  private final List<Block> blocks = new ArrayList<>();

  private MarkdownBlocks(String markdown) {
    lines = new ArrayDeque<>(markdown.lines().toList());
  }

  static List<Block> of(String markdown) {
    MarkdownBlocks reader = new MarkdownBlocks(markdown);
    while (!reader.lines.isEmpty()) {
      reader.addBlock(reader.lines.pop());
    }
    return reader.blocks;
  }

  private void addBlock(String first) {
    if (FENCE.matcher(first).matches()) {
      String fence = first.strip().substring(0, 3);
      List<String> code = takeWhile(line -> !line.strip().startsWith(fence));
      lines.poll();
      blocks.add(new Code(String.join("\n", code).stripIndent().stripTrailing()));
    } else if (starts(HEADING, first)) {
      blocks.add(
          new Heading(HEADING.matcher(first).replaceFirst("").replaceFirst("\\s#+\\s*$", "")));
    } else if (starts(BULLET, first) || starts(FIRST_NUMBER, first)) {
      addItems(first);
    } else if (first.contains("|") && nextIs(TABLE_RULE.asMatchPredicate())) {
      lines.pop();
      Stream<String> rows =
          Stream.concat(Stream.of(first), takeWhile(line -> line.contains("|")).stream());
      blocks.add(new Table(rows.map(MarkdownBlocks::cells).toList()));
    } else if (!first.isBlank() && !RULE.matcher(first).matches()) {
      blocks.add(new Paragraph(continued(first, line -> false)));
    }
  }

  private void addItems(String first) {
    boolean numbered = starts(NUMBER, first);
    Pattern mark = numbered ? NUMBER : BULLET;
    Predicate<String> isItem = line -> starts(mark, line);
    List<String> items = new ArrayList<>();
    lines.push(first);
    while (nextIs(isItem)) {
      items.add(continued(mark.matcher(lines.pop()).replaceFirst(""), isItem));
      takeWhile(String::isBlank);
    }
    blocks.add(new Items(numbered, items));
  }

  /** Joins a line with those that follow it, up to the next block or item. */
  private String continued(String first, Predicate<String> isItem) {
    List<String> text = new ArrayList<>(List.of(first));
    while (nextIs(line -> !endsParagraph(line) && !isItem.test(line))) {
      String line = lines.pop();
      if (line.contains("|") && nextIs(TABLE_RULE.asMatchPredicate())) {
        lines.push(line);
        break;
      }
      text.add(line);
    }
    if (QUOTE.matcher(first).find()) {
      text.replaceAll(line -> QUOTE.matcher(line).replaceFirst(""));
    }
    return String.join(" ", text);
  }

  private static boolean endsParagraph(String line) {
    return line.isBlank()
        || Stream.of(FENCE, RULE).anyMatch(whole -> whole.matcher(line).matches())
        || Stream.of(HEADING, BULLET, FIRST_NUMBER).anyMatch(mark -> starts(mark, line));
  }

  private static List<String> cells(String row) {
    return List.of(row.strip().replaceAll("^\\||(?<!\\\\)\\|$", "").split("(?<!\\\\)\\|", -1));
  }

  private static boolean starts(Pattern mark, String line) {
    return mark.matcher(line).lookingAt();
  }

  private boolean nextIs(Predicate<String> test) {
    return !lines.isEmpty() && test.test(lines.element());
  }

  private List<String> takeWhile(Predicate<String> test) {
    List<String> taken = new ArrayList<>();
    while (nextIs(test)) {
      taken.add(lines.pop());
    }
    return taken;
  }
}
