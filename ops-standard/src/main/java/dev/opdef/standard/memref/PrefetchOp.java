package dev.opdef.standard.memref;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.constraint.Max;
import dev.opdef.dsl.constraint.Min;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.standard.internal.shaped.ChoiceDirective;

/** Asks for an element to be brought into a cache. It changes no result of the program. */
@Op(name = "prefetch")
@Writes("memref")
@Format(
    value =
        """
        $memref `[` $indices `]` `,` custom<Choice>($isWrite, "write", "read") `,`
        `locality` `<` $localityHint `>` `,` custom<Choice>($isDataCache, "data", "instr")
        attr-dict `:` type($memref)""",
    custom = ChoiceDirective.class)
@Example(
    value =
        """
    memref.prefetch %m[%i], read, locality<3>, data : memref<2xi32>
    %e = memref.load %m[%i] : memref<2xi32>""",
    given = {"[3, 7]", "1"},
    gives = "7")
@Example(
    caption = "For writing, and for one use.",
    value = "memref.prefetch %m[%i], write, locality<0>, instr : memref<2xi32>")
public interface PrefetchOp extends ElementAccessOp {
  /** Whether the element is about to be written, rather than read. */
  @Attr(name = "isWrite")
  boolean isWrite();

  /** How long to keep it, from 0 for one use to 3 for as long as possible. */
  @Attr(name = "localityHint")
  @Min(0)
  @Max(3)
  int localityHint();

  /** Whether it goes to the cache of data, rather than that of instructions. */
  @Attr(name = "isDataCache")
  boolean isDataCache();

  @Evaluate
  static void ignore() {
    // A run has no cache.
  }
}
