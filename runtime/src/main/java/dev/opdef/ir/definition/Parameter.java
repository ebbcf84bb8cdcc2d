package dev.opdef.ir.definition;

import dev.opdef.ir.kind.ParameterKind;
import org.jspecify.annotations.Nullable;

/**
 * A declared parameter of a type or attribute.
 *
 * @param <J> the Java type of its value
 * @param index its position
 * @param name its name
 * @param kind how it is spelled
 * @param constraint what its value must satisfy
 * @param optional whether it may be absent
 * @param defaultValue its value when the text leaves it out, or null
 */
public record Parameter<J>(
    int index,
    String name,
    ParameterKind<J> kind,
    ValueConstraint constraint,
    boolean optional,
    @Nullable J defaultValue) {}
