/**
 * What the generated code of tosa's ops calls, also in other jars: the records behind constraints
 * and traits, and the attribute syntax.
 */
@NullMarked
package dev.opdef.tosa.rule;

import org.jspecify.annotations.NullMarked;
