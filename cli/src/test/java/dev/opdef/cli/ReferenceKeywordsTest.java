package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.cli.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The shipped reference has an example of each keyword in a syntax. Examples are parsed, so this
 * also finds a {@code @Written} that has a word which its parser does not know.
 */
class ReferenceKeywordsTest {
  private static final Pattern SYNTAX =
      Pattern.compile("(?s)\\*\\*Syntax\\*\\*\\s+```text\n(.*?)```");
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```mlir\n(.*?)```");
  private static final Pattern WORD =
      Pattern.compile("(?<![\\w%@^#!.])([a-z][a-z0-9_]*)(?![\\w.])");

  /** A dictionary, which any op has, and whose attributes have rows of their own. */
  private static final Pattern DICTIONARY = Pattern.compile("(attributes )?\\{[^{}]*}");

  @Test
  void eachKeywordIsInAnExampleOfAnEntryOfItsDialectThatHasIt() throws IOException {
    Map<String, String> firstUses = new TreeMap<>();
    Set<String> shown = new HashSet<>();
    for (Path page : Folders.files(Path.of("../generated-docs"))) {
      for (String entry : Files.readString(page).split("\n## ", -1)) {
        Set<String> inExamples =
            new HashSet<>(found(EXAMPLE, entry).flatMap(text -> found(WORD, text)).toList());
        for (String keyword : keywords(entry).toList()) {
          String key = page.getParent().getFileName() + ": " + keyword;
          firstUses.putIfAbsent(key, entry.lines().findFirst().orElseThrow());
          if (inExamples.contains(keyword)) {
            shown.add(key);
          }
        }
      }
    }
    assertThat(shown).containsAtLeast("spirv: bind", "scf: iter_args");
    firstUses.keySet().removeAll(shown);
    assertThat(firstUses).isEmpty();
  }

  private static Stream<String> keywords(String entry) {
    return found(SYNTAX, entry)
        .flatMap(syntax -> found(WORD, DICTIONARY.matcher(syntax).replaceAll("")));
  }

  private static Stream<String> found(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1));
  }
}
