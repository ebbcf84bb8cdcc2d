package dev.opdef.ir;

/** How {@link Context} reads text. Options are immutable. */
public final class ParseOptions {
  /** Accepts only what the dialects declare, supplies a missing module, and verifies. */
  public static final ParseOptions DEFAULT = new ParseOptions(false, true, true);

  private final boolean allowsUnregistered;
  private final boolean implicitModule;
  private final boolean verifies;

  private ParseOptions(boolean allowsUnregistered, boolean implicitModule, boolean verifies) {
    this.allowsUnregistered = allowsUnregistered;
    this.implicitModule = implicitModule;
    this.verifies = verifies;
  }

  /** Returns these options, keeping or refusing the ops, types and attributes of other dialects. */
  public ParseOptions withUnregistered(boolean allowed) {
    return new ParseOptions(allowed, implicitModule, verifies);
  }

  /** Returns these options, putting the ops in a module or else asking for exactly one op. */
  public ParseOptions withImplicitModule(boolean supplied) {
    return new ParseOptions(allowsUnregistered, supplied, verifies);
  }

  /** Returns these options, verifying what was read or leaving that to the caller. */
  public ParseOptions withVerification(boolean verified) {
    return new ParseOptions(allowsUnregistered, implicitModule, verified);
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
