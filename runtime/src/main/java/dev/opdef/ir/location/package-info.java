/**
 * Where a piece of IR came from.
 *
 * <p>Each op, block argument and diagnostic has a {@link Location}, whose static methods make every
 * sort. The parser gives a {@link FileLocation}, and the reader of SPIR-V a {@link BinaryLocation}.
 * Built ops have {@link Location#UNKNOWN} or a neighbor's location, unless their builder is given
 * one:
 *
 * <pre>{@code
 * Location layer = Location.name("conv1", Location.file("model.py", 12, 5));
 * TosaOps tosa = new TosaOps(Builder.atEndOf(block).at(layer));
 * }</pre>
 *
 * <p>A {@link NameLocation} adds a name to a place, a {@link CallSiteLocation} the call that led
 * there, and a {@link FusedLocation} joins the places of several ops that became one.
 */
@NullMarked
package dev.opdef.ir.location;

import org.jspecify.annotations.NullMarked;
