package dev.opdef.cli.batch;

import dev.opdef.cli.call.Options;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The options that say how MLIR text is read and written. */
public final class TextOptions {
  private final BooleanSupplier unregistered;
  private final BooleanSupplier noImplicitModule;
  private final Supplier<PrintOptions> printing;

  TextOptions(Options options, boolean printsIr) {
    unregistered =
        options.flag(
            "allow-unregistered-dialect", "Accept ops, types and attributes of unknown dialects.");
    noImplicitModule =
        options.flag("no-implicit-module", "Take the input's one op as it is, not in a module.");
    printing = printsIr ? new PrintingFlags(options) : () -> PrintOptions.DEFAULT;
  }

  /** How to read text. Verifying is left to whatever takes the IR, so that it is done once. */
  public ParseOptions parsing() {
    return ParseOptions.DEFAULT
        .withVerification(false)
        .withUnregistered(unregistered.getAsBoolean())
        .withImplicitModule(!noImplicitModule.getAsBoolean());
  }

  /** How to print IR that has been verified. */
  public PrintOptions printing() {
    return printing.get();
  }
}
