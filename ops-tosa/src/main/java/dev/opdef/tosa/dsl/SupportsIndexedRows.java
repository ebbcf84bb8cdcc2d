package dev.opdef.tosa.dsl;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I64;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** The rows that gathering and scattering share. */
@Target(ElementType.TYPE)
@Trait("the op takes booleans, integers and floats, by i32 or i64 indices")
@Supports(
    type = {I8, I16, I32},
    index = I32,
    profiles = PRO_INT)
@Supports(type = F8E4M3, index = I32, extensions = EXT_FP8E4M3)
@Supports(type = F8E5M2, index = I32, extensions = EXT_FP8E5M2)
@Supports(
    type = {F16, F32},
    index = I32,
    profiles = PRO_FP)
@Supports(type = BF16, index = I32, extensions = EXT_BF16)
@Supports(
    type = {I8, I16, I32},
    index = I32,
    since = V1_1_DRAFT,
    profiles = PRO_FP)
@Supports(
    type = {BOOL, I8, I16, I32},
    index = I64,
    since = V1_1_DRAFT,
    profiles = {PRO_INT, PRO_FP},
    extensionsOfTypes = true)
@Supports(
    type = {I64, BF16, F8E4M3, F8E5M2},
    index = I64,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = {F16, F32},
    index = I64,
    since = V1_1_DRAFT,
    profiles = PRO_FP,
    extensionsOfTypes = true)
@Supports(
    type = BOOL,
    index = I32,
    since = V1_1_DRAFT,
    profiles = {PRO_INT, PRO_FP})
public @interface SupportsIndexedRows {}
