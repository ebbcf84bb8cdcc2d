/**
 * The parser and the printer, as hand-written syntax sees them. Most declarations need neither, as
 * a {@code @Format} states their syntax.
 *
 * <p>A {@link Parser} reads tokens, types and attributes, and a {@link Printer} writes them. For an
 * op, {@link OpParser} and {@link OpPrinter} add values, regions and blocks. The least that one can
 * write by hand is a custom directive, a pair of static methods that a format calls as {@code
 * custom<Hex>($mask)}:
 *
 * <pre>{@code
 * static void parseHex(OpParser parser, Consumer<Long> mask) {
 *   mask.accept(parser.integer());
 * }
 *
 * static void printHex(OpPrinter printer, long mask) {
 *   printer.text("0x" + Long.toHexString(mask));
 * }
 * }</pre>
 *
 * <p>{@code @Syntax} replaces the whole format: by an {@link OpSyntax} for an op, and by a {@link
 * BodySyntax} for a type or an attribute. An operand is read in two steps, since its type comes
 * later in the text: its name as an {@link OperandRef}, and then the value from {@link
 * OpParser#resolve}.
 *
 * <p>{@link Text} converts one type or attribute. Files are read by a {@link Context}.
 */
@NullMarked
package dev.opdef.ir.text;

import dev.opdef.ir.Context;
import org.jspecify.annotations.NullMarked;
