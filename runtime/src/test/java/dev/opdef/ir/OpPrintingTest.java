package dev.opdef.ir;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.ir.HandMadeDialects.parse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpPrintingTest {
  private static final String SIBLINGS =
      """
      module {
        %0 = "a.outer"() : () -> i1
        toy.region {
        ^bb0(%arg0: i1):
          %x = named "x"
          toy.Math.Tan
          %1:2 = "a.pair"(%x) <{p}> {e = 1 : i64} : (i1) -> (i1, i8)
          done %1#1 : i8
        }
        toy.region {
        ^bb0(%arg0: i1):
          %x = named "x"
          done
        }
      }
      """;

  @Test
  void siblingRegionsUseTheSameNames() {
    assertThat(parse(SIBLINGS).toString()).isEqualTo(SIBLINGS);
  }

  @Test
  void theGenericFormHasNoNameTwiceAndNumbersTheLastRegionFirst() {
    assertThat(PrintOptions.DEFAULT.withGeneric(true).text(parse(SIBLINGS)))
        .isEqualTo(
            """
            "builtin.module"() ({
              %0 = "a.outer"() : () -> i1
              "toy.region"() ({
              ^bb0(%arg1: i1):
                %2 = "toy.named"() <{hints = "x"}> : () -> i1
                "toy.Math.Tan"() : () -> ()
                %3:2 = "a.pair"(%2) <{p}> {e = 1 : i64} : (i1) -> (i1, i8)
                "toy.done"(%3#1) : (i8) -> ()
              }) : () -> ()
              "toy.region"() ({
              ^bb0(%arg0: i1):
                %1 = "toy.named"() <{hints = "x"}> : () -> i1
                "toy.done"() : () -> ()
              }) : () -> ()
            }) : () -> ()
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a,a,a | %a, %a_0, %a_1",
        "a,,b | %a:2, %b",
        ",,b, | %0:2, %b:2",
        "3 d/é | %_3_d2FC3A9"
      })
  void hintsBecomeDistinctValidNames(String hints, String names) {
    String printed = parse("toy.named \"" + hints + "\"").toString();
    assertThat(printed).contains(" " + names + " = toy.named");
    assertThat(parse(printed).toString()).isEqualTo(printed);
  }

  @Test
  void aNestedOpIsWrittenAlone() {
    Operation region = ((ModuleOp) parse(SIBLINGS)).body().operations().get(1);
    assertThat(region.regions().get(0).entry().lastOp().orElseThrow().toString())
        .isEqualTo("toy.done %0#1 : i8");
  }

  @Test
  void anInvalidOpIsWrittenInTheGenericForm() {
    Operation named = ((ModuleOp) parse("toy.named \"x\"")).body().firstOp().orElseThrow();
    named.removeAttribute("hints");
    assertThat(named.toString()).isEqualTo("%0 = \"toy.named\"() : () -> i1");
  }

  @Test
  void onlyTheLocationsOfOpsAreDefinedAtTheEnd() {
    Operation module =
        parse(
            """
            toy.region {
            ^a(%x: i1 loc("x"), %y: i1):
              done loc(#later)
            } loc("x")
            #later = loc("f.py":1:2)
            """);
    assertThat(PrintOptions.DEFAULT.withDebugInfo(true).text(module))
        .isEqualTo(
            """
            #loc1 = loc("x")
            #loc2 = loc("<text>":2:21)
            module {
              toy.region {
              ^bb0(%arg0: i1 loc("x"), %arg1: i1 loc("<text>":2:21)):
                done loc(#loc3)
              } loc(#loc1)
            } loc(#loc)
            #loc = loc("<text>":0:0)
            #loc3 = loc("f.py":1:2)
            """);
  }

  @Test
  void anAttributeNeverUsesAnAliasThatIsDefinedAfterIt() {
    PrintOptions located = PrintOptions.DEFAULT.withDebugInfo(true);
    String printed = located.text(parse("\"a.b\"() <{p = loc(\"x\")}> : () -> () loc(\"x\")"));
    assertThat(located.text(parse(printed))).isEqualTo(printed);
  }

  @Test
  void keepsAliasesAndTheResourcesOfOtherTools() {
    String text =
        """
        #map = affine_map<(d0) -> (d0)>
        module {
          "a.b"() {m = #map} : () -> ()
        }

        {-#
          external_resources: {
            tool: {
              pipeline: "x",
              verify: true
            }
          }
        #-}
        """;
    Operation generic = parse(PrintOptions.DEFAULT.withGeneric(true).text(parse(text)));
    assertThat(generic.toString()).isEqualTo(text);
  }

  @Test
  void aFailedWriteReachesTheCaller() {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("full");
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            write(0);
          }
        };
    assertThrows(IOException.class, () -> PrintOptions.DEFAULT.print(parse(SIBLINGS), full));
  }
}
