package dev.opdef.ir;

import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.spi.RetiredForm;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How {@link Context} reads text. Options are immutable. */
public final class ParseOptions {
  /** Accepts only what the dialects declare, supplies a missing module, and verifies. */
  public static final ParseOptions DEFAULT =
      new ParseOptions(false, true, true, false, unheard -> {}, null);

  private final boolean allowsUnregistered;
  private final boolean implicitModule;
  private final boolean verifies;
  private final boolean allowsFreeValues;
  private final Consumer<Diagnostic> warnings;

  /** The retired forms that are applied, or null if this is no upgrade. */
  private final @Nullable Predicate<RetiredForm> forms;

  private ParseOptions(
      boolean allowsUnregistered,
      boolean implicitModule,
      boolean verifies,
      boolean allowsFreeValues,
      Consumer<Diagnostic> warnings,
      @Nullable Predicate<RetiredForm> forms) {
    this.allowsUnregistered = allowsUnregistered;
    this.implicitModule = implicitModule;
    this.verifies = verifies;
    this.allowsFreeValues = allowsFreeValues;
    this.warnings = warnings;
    this.forms = forms;
  }

  /**
   * Returns these options, keeping or refusing the ops, types and attributes of other dialects. If
   * they are kept, text that is valid only without the standard dialects is read without them, with
   * a {@linkplain #withWarnings warning}.
   */
  public ParseOptions withUnregistered(boolean allowed) {
    return new ParseOptions(allowed, implicitModule, verifies, allowsFreeValues, warnings, forms);
  }

  /** Returns these options, putting the ops in a module or else asking for exactly one op. */
  public ParseOptions withImplicitModule(boolean supplied) {
    return new ParseOptions(
        allowsUnregistered, supplied, verifies, allowsFreeValues, warnings, forms);
  }

  /** Returns these options, verifying what was read or leaving that to the caller. */
  public ParseOptions withVerification(boolean verified) {
    return new ParseOptions(
        allowsUnregistered, implicitModule, verified, allowsFreeValues, warnings, forms);
  }

  /**
   * Returns these options, allowing or refusing values that the text uses and never defines. They
   * become arguments of a supplied module's block, with the types of their uses. No valid module
   * has any, so this is for a fragment that is read without verification and then moved elsewhere.
   */
  public ParseOptions withFreeValues(boolean allowed) {
    return new ParseOptions(allowsUnregistered, implicitModule, verifies, allowed, warnings, forms);
  }

  /** Returns these options, with what takes the diagnostics that are no reason to refuse a text. */
  public ParseOptions withWarnings(Consumer<Diagnostic> listener) {
    return new ParseOptions(
        allowsUnregistered,
        implicitModule,
        verifies,
        allowsFreeValues,
        Objects.requireNonNull(listener),
        forms);
  }

  /**
   * Returns these options, rebuilding the ops that are in a {@linkplain dev.opdef.dsl.Retired
   * retired form} or else refusing them. One exception reports all ops that cannot be rebuilt.
   */
  public ParseOptions withUpgrading(boolean upgraded) {
    return withForms(upgraded ? form -> true : null);
  }

  /**
   * Returns these options, upgrading by only some forms.
   *
   * @hidden
   */
  public ParseOptions withForms(@Nullable Predicate<RetiredForm> applied) {
    return new ParseOptions(
        allowsUnregistered, implicitModule, verifies, allowsFreeValues, warnings, applied);
  }

  /** Returns whether ops in a retired form are rebuilt. */
  public boolean upgrades() {
    return forms != null;
  }

  /**
   * Returns whether a retired form is applied.
   *
   * @hidden
   */
  public boolean appliesForm(RetiredForm form) {
    return forms != null && forms.test(form);
  }

  /** Returns what takes the warnings. By default they are dropped. */
  public Consumer<Diagnostic> warnings() {
    return warnings;
  }

  /** Returns whether the text may use values that it does not define. */
  public boolean allowsFreeValues() {
    return allowsFreeValues;
  }

  /** Returns whether the text may use dialects that the context lacks. */
  public boolean allowsUnregistered() {
    return allowsUnregistered;
  }

  /** Returns whether ops that are not in one module are put in one. */
  public boolean implicitModule() {
    return implicitModule;
  }

  /** Returns whether what was read is verified. */
  public boolean verifies() {
    return verifies;
  }
}
