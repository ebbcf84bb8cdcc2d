package dev.opdef.ir;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.attribute.SymbolRefAttribute;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SymbolsTest {
  private final ModuleOp module =
      (ModuleOp)
          HandMadeDialects.parse(
              """
              "a.top"() {sym_name = "top"} : () -> ()
              "builtin.module"() ({
                "a.leaf"() {sym_name = "leaf"} : () -> ()
              }) {sym_name = "inner"} : () -> ()
              "a.opaque"() ({ "a.hidden"() : () -> () }) : () -> ()
              """);
  private final Symbols symbols = new Symbols();

  @Test
  void onlyTheNearestTableIsSearched() {
    assertThat(symbols.lookup(op("a.top"), "top")).hasValue(op("a.top"));
    assertThat(symbols.lookup(op("a.leaf"), "leaf")).hasValue(op("a.leaf"));
    assertThat(symbols.lookup(op("a.leaf"), "top")).isEmpty();
    assertThat(symbols.lookup(module, "leaf")).isEmpty();
  }

  @Test
  void aNestedReferenceGoesThroughTables() {
    assertThat(symbols.lookup(module, SymbolRefAttribute.of("inner", "leaf")))
        .hasValue(op("a.leaf"));
    assertThat(symbols.lookup(module, SymbolRefAttribute.of("top", "leaf"))).isEmpty();
    assertThat(symbols.lookup(module, SymbolRefAttribute.of("none", "leaf"))).isEmpty();
  }

  @Test
  void anUnregisteredOpMightBeATable() {
    assertThat(symbols.lookup(op("a.hidden"), "top")).isEmpty();
  }

  private Operation op(String name) {
    Map<String, Operation> byName = new HashMap<>();
    module.walk(op -> byName.put(op.operationName(), op));
    return byName.get(name);
  }
}
