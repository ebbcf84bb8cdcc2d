package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The op defines the symbol that its attribute {@code sym_name} names, if it has one. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait(value = "the op defines a symbol", section = "Properties")
@ImplementedBy(name = "dev.opdef.ir.rule.SymbolRule")
public @interface Symbol {}
