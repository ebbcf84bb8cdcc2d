/**
 * The annotation processor: it reads declarations, checks them, and hands the model to the
 * emitters.
 */
@NullMarked
package dev.opdef.processor;

import org.jspecify.annotations.NullMarked;
