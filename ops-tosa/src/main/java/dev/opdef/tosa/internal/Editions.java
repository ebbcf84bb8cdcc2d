package dev.opdef.tosa.internal;

/** Where the editions of the specification are, for the links of the reference. */
public final class Editions {
  /** TOSA 1.0.1, which has the operators of version 1.0. */
  public static final String RELEASED = "https://www.mlplatform.org/tosa/tosa_spec_1_0_1.html";

  /** The chapters of the draft of 1.1, at the revision that the declarations follow. */
  public static final String DRAFT =
      "https://github.com/arm/tosa-specification/blob/cd5acdd00c4101c2d8a45c3398abc881fdb9a1c6/chapters/";

  /** The anchor of an operator that the draft deprecates, whose heading says so. */
  public static final String DEPRECATED = "#{lowercase}-deprecated-removed-in-11";

  /** MLIR's page, for what no edition has. */
  public static final String MLIR = "https://mlir.llvm.org/docs/Dialects/TOSA/";

  private Editions() {}
}
