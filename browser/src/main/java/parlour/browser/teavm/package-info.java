/** All that knows of TeaVM, which compiles the engine to JavaScript: the way in, and what its class library lacks. */
package parlour.browser.teavm;
