/** Tests of the custom directives that the library offers. */
@NullMarked
package dev.opdef.language.directive;

import org.jspecify.annotations.NullMarked;
