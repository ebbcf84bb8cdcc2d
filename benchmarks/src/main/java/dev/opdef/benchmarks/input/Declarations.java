package dev.opdef.benchmarks.input;

import java.io.PrintWriter;

/** Dialects for the annotation processor and the importer. */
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

  private static final String TABLEGEN_START =
      """
      include "mlir/IR/OpBase.td"

      def Wide : Dialect {
        let name = "wide";
      }
      """;

  private static final String TABLEGEN_OP =
      """
      def Mix#Op : Op<Wide, "mix#", [AllTypesMatch<["lhs", "rhs", "mixed"]>]> {
        let summary = "Mixes two numbers in way #";
        let arguments = (ins F32:$lhs, AnyType:$rhs, I32Attr:$weight);
        let results = (outs AnyType:$mixed);
        let assemblyFormat = "$lhs `,` $rhs `by` $weight attr-dict `:` type($mixed)";
      }
      """;

  private Declarations() {}

  /** Writes the dialect of {@link #wide} in TableGen. */
  public static void wideInTableGen(int ops, PrintWriter out) {
    out.print(TABLEGEN_START);
    repeat(TABLEGEN_OP, ops, out);
  }

  /** Writes {@code Wide.java}, a dialect of so many ops. */
  public static void wide(int ops, PrintWriter out) {
    out.print(START);
    repeat(OP, ops, out);
    out.print("}\n");
  }

  private static void repeat(String op, int count, PrintWriter out) {
    for (int i = 0; i < count; i++) {
      out.print(op.replace("#", Integer.toString(i)));
    }
  }
}
