package dev.opdef.benchmarks.input;

import java.io.PrintWriter;

/** Dialects for the annotation processor. */
public final class Declarations {
  private static final String START =
      """
      package wide;

      import dev.opdef.dsl.*;
      import dev.opdef.dsl.constraint.F32;
      import dev.opdef.dsl.trait.AllTypesMatch;
      import dev.opdef.ir.Operation;
      import dev.opdef.ir.Value;

      /** Has very many ops. */
      @Dialect(name = "wide")
      public interface Wide {
      """;

  private static final String OP =
      """
        /** Mixes two numbers in way #. */
        @Op(name = "mix#")
        @AllTypesMatch({"lhs", "rhs", "mixed"})
        @Format("$lhs `,` $rhs `by` $weight attr-dict `:` type($mixed)")
        @Example("%r = wide.mix# %a, %b by 3 : f32")
        interface Mix#Op extends Operation {
          @Operand @F32 Value<?> lhs();
          @Operand Value<?> rhs();
          @Attr int weight();
          @Result Value<?> mixed();
        }
      """;

  private Declarations() {}

  /** Writes {@code Wide.java}, a dialect of so many ops. */
  public static void wide(int ops, PrintWriter out) {
    out.print(START);
    for (int i = 0; i < ops; i++) {
      out.print(OP.replace("#", Integer.toString(i)));
    }
    out.print("}\n");
  }
}
