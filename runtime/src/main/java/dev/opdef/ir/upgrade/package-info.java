/**
 * Rebuilding ops that are written as an earlier version of their dialect wrote them.
 *
 * <p>A dialect declares each such form as a {@link dev.opdef.dsl.Retired} record that implements
 * {@link dev.opdef.ir.upgrade.Upgrade}. Its method gets an {@link dev.opdef.ir.upgrade.EarlierOp},
 * and changes that into today's op. {@link dev.opdef.ir.ParseOptions#withUpgrading} applies all of
 * them to a text.
 */
@NullMarked
package dev.opdef.ir.upgrade;

import org.jspecify.annotations.NullMarked;
