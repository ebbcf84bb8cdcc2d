package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.text.Verbatim;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Types and attributes whose syntax is not declared keep their text. */
class VerbatimTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/verbatim.txt");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%0 = demo.make : <(a -> b) ; \"#x >\" [1x?]>",
        "%0 = demo.make : !demo.blob",
        "\"other.op\"() {a = #demo.note : !demo.blob} : () -> ()",
        "%0 = demo.make : !demo<blob of 3>",
        "%0 = demo.jot <1, 2> : i32",
        "%0 = demo.jot #demo.note<1, 2> : i8 : i32",
        "\"other.op\"() {a = #demo.note<1, 2> : i8, b = #demo.note} : () -> ()",
        "\"other.op\"() {a = #open.thing<1> : i8, b = !open<\"x\">, c = vector<2x!open.ptr>} : () -> ()"
      })
  void eachIsKept(String line) {
    DEMO.assertKept(line);
  }

  @Test
  void whatRefersToTheFileIsResolved() {
    String text =
        """
        !word = i16
        "other.op"() {a = distinct[7]<1 : i8>, b = #demo.note<distinct[9]<2 : i8>, !word // why
        >, c = !open.list<!word>} : () -> ()
        """;

    assertThat(DEMO.file(text)).contains("b = #demo.note<#distinct1, i16 \n>, c = !open.list<i16>");
  }

  @Test
  void whatWouldChangeIsRefused() {
    assertThat(DEMO.refusal("\"other.op\"() {a = #open.id<distinct[0]<>>} : () -> ()"))
        .contains("declare it in 'open'");
    assertThat(DEMO.refusal("%0 = demo.make : <!missing>"))
        .contains("undefined symbol alias id 'missing'");
    assertThat(DEMO.refusal("%0 = demo.make : !demo.other")).contains("unknown type `other`");
  }

  @Test
  void spaceCountsOnlyBetweenWordsAndInStrings() {
    assertThat(Verbatim.of("< a  b , c >")).isEqualTo(Verbatim.of("<a b,c>"));
    assertThat(Verbatim.of("<a b>")).isNotEqualTo(Verbatim.of("<ab>"));
    assertThat(Verbatim.of("<\" \">")).isNotEqualTo(Verbatim.of("<\"\">"));
    assertThat(Verbatim.of("< a >").toString()).isEqualTo("< a >");
    assertThrows(DiagnosticException.class, () -> Verbatim.of("a> <b"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          <2 x i4>;             <2xi4>;         true
          <2 x 3 x ? x 4 x i4>; <2x3x?x4xi4>;   true
          <[4] x f32>;          <[4]xf32>;      true
          <"2 x i4">;           <"2xi4">;       false
          <a2 x b>;             <a2xb>;         false
          """)
  void spaceBetweenSizesDoesNotCountInKeptText(String one, String other, boolean equal) {
    assertThat(Verbatim.of(one).equals(Verbatim.of(other))).isEqualTo(equal);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          <1, 2>;  <1, 2>
          fast;    #demo<mark fast>
          [1, 2];  #demo<mark[1, 2]>
          "a b";   #demo<mark"a b">
          @f;      #demo<mark@f>
          @"f g";  #demo<mark@"f g">
          4x?<a>;  #demo<mark 4x?<a>>
          """)
  void aBodyIsReadWithoutItsName(String body, String printed) {
    assertThat(DEMO.printed("demo.tag " + body + " to %arg0"))
        .contains("demo.tag " + printed + " to %arg0");
  }

  @Test
  void twoSpellingsOfOneTypeAreReadAsTheFirst() {
    String text =
        """
        %0 = "other.op"() : () -> !open.ref<array<2 x i1>>
        open.use %0 : !open.ref<!open.array<2xi1>>
        """;

    assertThat(DEMO.printed(text)).contains("open.use %0 : !open.ref<array<2 x i1>>");
    assertThat(DEMO.refusal(text.replace("array", "tensor"))).contains("different type");
  }

  @Test
  void theTypeAfterAnAttributeThatHasNoneIsDropped() {
    assertThat(
            DEMO.printed(
                "\"other.op\"() {a = [#demo.mark<1> : i8], b = #demo.mark : i8} : () -> ()"))
        .contains("{a = [#demo.mark<1>], b = #demo.mark}");
  }
}
