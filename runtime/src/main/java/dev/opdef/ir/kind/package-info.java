/**
 * How Java values are stored as attributes and parameters, and how they are written.
 *
 * <p>An {@link AttributeKind} stands between an accessor's Java value and the attribute that the op
 * stores, and spells that attribute in a format and in a binary. The processor picks one of {@link
 * AttributeKinds} by the accessor's type. For any other type, implement a kind and name it in
 * {@code @Storage}. Three methods are enough:
 *
 * <pre>{@code
 * public Attribute wrap(Duration value) {
 *   return AttributeKinds.LONG.wrap(value.toNanos());
 * }
 *
 * public boolean holds(Attribute attribute) {
 *   return AttributeKinds.LONG.holds(attribute);
 * }
 *
 * public Duration unwrap(Attribute attribute) {
 *   return Duration.ofNanos(AttributeKinds.LONG.unwrap(attribute));
 * }
 * }</pre>
 *
 * <p>A parameter of a type or an attribute is kept as it is, so its {@link ParameterKind} only
 * reads and writes it. {@link ParameterKinds} has the standard ones.
 *
 * <p>Each declared enum has an {@link EnumKind}, which converts between its constants, numbers and
 * spellings. An enum with a name is stored as an {@link EnumAttribute}.
 */
@NullMarked
package dev.opdef.ir.kind;

import org.jspecify.annotations.NullMarked;
