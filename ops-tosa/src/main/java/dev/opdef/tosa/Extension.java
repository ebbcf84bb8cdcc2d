package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_0;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ops and data types that a target may offer on top of a profile. */
@EnumDef(name = "ext")
@Anchor("_profiles")
public enum Extension {
  /** Enables nothing. */
  @Case(spelling = "none")
  NONE(V1_0),
  /** 16-bit integers, summed in 48 bits. */
  @Case(spelling = "int16")
  EXT_INT16(V1_0, PRO_INT),
  /** 4-bit weights. */
  @Case(spelling = "int4")
  EXT_INT4(V1_0, PRO_INT),
  /** The type {@code bf16}. */
  @Case(spelling = "bf16")
  EXT_BF16(V1_0, PRO_FP),
  /** The type {@code f8E4M3FN}. */
  @Case(spelling = "fp8e4m3")
  EXT_FP8E4M3(V1_0, PRO_FP),
  /** The type {@code f8E5M2}. */
  @Case(spelling = "fp8e5m2")
  EXT_FP8E5M2(V1_0, PRO_FP),
  /** Fourier transforms. */
  @Case(spelling = "fft")
  EXT_FFT(V1_0, PRO_FP),
  /** Variables. */
  @Case(spelling = "variable")
  EXT_VARIABLE(V1_0),
  /** Conditionals and loops. */
  @Case(spelling = "controlflow")
  EXT_CONTROLFLOW(V1_0),
  /** Rescaling that rounds twice. */
  @Case(spelling = "doubleround")
  EXT_DOUBLEROUND(V1_0, PRO_INT),
  /** Rescaling that may be slightly off. */
  @Case(spelling = "inexactround")
  EXT_INEXACTROUND(V1_0, PRO_INT),
  /** Operands that otherwise must be constants may be any value. */
  @Case(spelling = "dynamic")
  EXT_DYNAMIC(V1_0),
  /**
   * MLIR 22's name for all microscaling formats with separate scales; the {@code mx_} extensions
   * follow it.
   */
  @Case(spelling = "mxfp")
  EXT_MXFP(V1_1_DRAFT, PRO_FP),
  /** 64-bit integers. */
  @Case(spelling = "int64")
  EXT_INT64(V1_1_DRAFT),
  /** Arithmetic on shapes. */
  @Case(spelling = "shape")
  EXT_SHAPE(V1_1_DRAFT),
  /** Convolution of data with separate scales. */
  @Case(spelling = "mxfp_conv")
  EXT_MXFP_CONV(V1_1_DRAFT, PRO_FP),
  /** What all microscaling formats share: blocks and their scales. */
  @Case(spelling = "mx_common")
  EXT_MX_COMMON(V1_1_DRAFT, PRO_FP),
  /** Blocks of {@code f4E2M1FN}. */
  @Case(spelling = "mx_fp4e2m1")
  EXT_MX_FP4E2M1(V1_1_DRAFT, PRO_FP),
  /** Blocks of {@code f6E2M3FN}. */
  @Case(spelling = "mx_fp6e2m3")
  EXT_MX_FP6E2M3(V1_1_DRAFT, PRO_FP),
  /** Blocks of {@code f6E3M2FN}. */
  @Case(spelling = "mx_fp6e3m2")
  EXT_MX_FP6E3M2(V1_1_DRAFT, PRO_FP),
  /** Blocks of {@code f8E4M3FN}. */
  @Case(spelling = "mx_fp8e4m3")
  EXT_MX_FP8E4M3(V1_1_DRAFT, PRO_FP),
  /** Blocks of {@code f8E5M2}. */
  @Case(spelling = "mx_fp8e5m2")
  EXT_MX_FP8E5M2(V1_1_DRAFT, PRO_FP),
  /** Blocks of {@code !tosa.mxint8}. */
  @Case(spelling = "mx_int8")
  EXT_MX_INT8(V1_1_DRAFT, PRO_FP);

  private final SpecificationVersion since;
  private final @Nullable Profile only;

  Extension(SpecificationVersion since) {
    this(since, null);
  }

  Extension(SpecificationVersion since, @Nullable Profile only) {
    this.since = since;
    this.only = only;
  }

  /** Returns the first version that has the extension. */
  public SpecificationVersion since() {
    return since;
  }

  /**
   * Returns the profiles of which a target with this extension needs one; empty if it needs none.
   */
  public List<Profile> profiles() {
    if (this == NONE) {
      return List.of();
    }
    return only == null ? List.of(PRO_INT, PRO_FP) : List.of(only);
  }
}
