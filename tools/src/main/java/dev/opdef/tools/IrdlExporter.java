package dev.opdef.tools;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.tools.internal.irdl.IrdlDialect;
import dev.opdef.tools.internal.irdl.IrdlForm;
import java.util.NoSuchElementException;

/** Describes one dialect in IRDL, which native MLIR loads at run time. */
public final class IrdlExporter {
  private final Context context;
  private final IrdlDialect dialect;

  private IrdlExporter(Context context, IrdlDialect dialect) {
    this.context = context;
    this.dialect = dialect;
  }

  /**
   * Returns the exporter of a dialect.
   *
   * @throws NoSuchElementException if the context has no dialect of that name
   * @throws IllegalArgumentException if IRDL does not allow the name
   */
  public static IrdlExporter of(Context context, String dialect) {
    return new IrdlExporter(context, new IrdlDialect(context, dialect));
  }

  /** Returns what {@code mlir-opt --irdl-file} loads. What IRDL cannot say stands in comments. */
  public String dialectText() {
    return dialect.text();
  }

  /**
   * Returns a module as the exported dialect reads it: in the generic form, with no properties and
   * no terminators of its own. The module is neither verified nor changed.
   */
  public String programText(Operation module) {
    return new IrdlForm(context, dialect).text(module.copy());
  }
}
