/** The calls that scripts can make of the engine. They are plain Java, so tests make the same calls on the JVM. */
package parlour.browser;
