# title: El alebrije de papel
# author: Parlour
# tags: español, magia, animales, aventura
# language: es
# blurb: Haces un animal de papel, y esa noche estornuda. La niebla se ha llevado los colores del pueblo.
# age: 7-11
# cover: art/el-alebrije/cover.svg
# alt: Un animal de muchos colores, con alas, sobre un pueblo
# farewell: Hasta pronto

VAR nombre = "Chispa"
VAR tiene_alas = false
VAR tiene_pan = false
VAR sabe_el_secreto = false
VAR colores = 3

-> el_taller

=== el_taller ===
Mañana es la fiesta del pueblo, y la abuela te deja hacer tu primer alebrije: un animal de papel que no existe.
Ya tiene cara de gato, cuernos de cabra y panza de sapo. Te queda papel para una sola cosa más.
+ [Unas alas de mariposa]
  ~ tiene_alas = true
  Te salen un poco chuecas. «Mejor», dice la abuela. «Así no se parece a nadie».
  -> el_nombre
+ [Una cola de pez]
  Te sale enorme. «Mejor», dice la abuela. «Así no se parece a nadie».
  -> el_nombre

=== el_nombre ===
Lo pintas de rojo, de amarillo y de azul.
¿Cómo se va a llamar? # input: nombre
A medianoche, algo estornuda al pie de tu cama.
«Perdón», dice {nombre}. «Es la pintura. Oye, ¿tu pueblo siempre ha sido así?»
-> el_pueblo_gris

=== el_pueblo_gris ===
# IMAGE: art/el-alebrije/pueblo.svg # alt: Un pueblo todo gris, y una niebla que sube al cerro
Miras por la ventana. Las casas están grises. Las flores están grises. Hasta el loro del vecino está gris, y dice cosas muy feas.
Una niebla gorda sube por el cerro, con todos los colores escondidos en la barriga.
+ [Seguirla ahora mismo] -> el_rio
+ [Pasar por la panadería] -> la_panaderia
+ [Volver a la cama] -> una_fiesta_gris

=== una_fiesta_gris ===
«Será un sueño», dices, y te tapas hasta la nariz.
No era un sueño. Al día siguiente hay fiesta gris, con globos grises y helado gris. Nadie sabe si es de fresa o de limón.
Solo {nombre} conserva sus colores. Te mira desde la repisa, y levanta una ceja de papel. Esta noche, tal vez.
# ending: Mañana será otro día
-> END

=== la_panaderia === // La panadería
La panadera ya está despierta, y llora sobre la masa.
«¡Mira mi pan dulce! Parece una bandeja de piedras. ¿Quién va a querer comerlo?»
{nombre} se mira la panza. «Yo tengo amarillo», te dice al oído. «Pero si lo regalo, me quedo sin él».
+ [Regalarle el amarillo]
  ~ colores -= 1
  ~ tiene_pan = true
  {nombre} sopla, y los panes se ponen dorados como soles. La panadera te da el más grande, todavía caliente.
  -> el_rio
+ [Prometerle que volverán los colores]
  «Pues date prisa», dice ella, «que abro a las siete».
  -> el_rio

=== el_rio === // El río
Al pie del cerro pasa el río. El puente es gris, el agua es gris y la noche es gris, así que no hay manera de encontrar el puente.
En la orilla, una rana suspira. «Yo era verde», dice. «Ahora mis hijos se sientan encima de mí, porque creen que soy una piedra».
+ [Pintarla con un poco de azul]
  ~ colores -= 1
  ~ sabe_el_secreto = true
  «¡Azul!», dice la rana. «No es lo mío, pero me queda elegante. Te diré un secreto: la niebla baja todos los años a mirar la fiesta. Y todos los años, la gente cierra las ventanas».
  -> cruzar
+ [Decirle que las piedras también son bonitas]
  «Eso díselo a una piedra», contesta la rana.
  -> cruzar

=== cruzar ===
{tiene_alas:
  {nombre} abre sus alas chuecas. Vuelan en zigzag, de lado y un rato cabeza abajo, pero llegan a la otra orilla.
- else:
  «¡El papel no se moja si va muy rápido!», grita {nombre}. Da un coletazo, y cruzan rebotando como una piedra plana.
}
-> la_cima

=== la_cima ===
# IMAGE: art/el-alebrije/niebla.svg # alt: Una nube grande y tímida, manchada de colores
La niebla está sentada en lo alto del cerro, probándose los colores. Se ha puesto el rosa de sombrero. Pero todo se le resbala, y vuelve a quedarse gris.
«¡No me miren!», grita. «¡Y no pienso devolverlos!»
{sabe_el_secreto: Te acuerdas de lo que dijo la rana, y de todas esas ventanas cerradas.}
+ [Soplar con todas tus fuerzas] -> el_gran_revoltijo
+ {tiene_pan} [Ofrecerle el pan caliente] -> la_merienda
+ {sabe_el_secreto} [Invitarla a la fiesta] -> la_invitada
+ [Preguntarle por qué se los llevó] -> la_respuesta

=== la_merienda ===
Nadie le había regalado nunca nada. La niebla abraza el pan, y huele a mantequilla de arriba abajo.
«Yo solo quería ir bonita», dice con la boca llena. «Para que me dejaran entrar».
+ [Invitarla a la fiesta] -> la_invitada
+ [Darle el último color de tu alebrije] -> el_regalo

=== la_respuesta ===
«Porque cuando llego yo, todos dicen: ¡qué día más feo!», contesta. «Quería ser un día bonito. Una vez».
{nombre} se queda pensando. «Los colores robados se resbalan», dice. «Solo se quedan los que te regalan».
{colores == 3: Todavía tiene sus tres colores, recién pintados.}
{colores < 3: Ya ha regalado bastante esta noche, pero aún le queda el rojo.}
+ [Dejar que se los regale] -> el_regalo
+ [Invitarla a la fiesta, tal como es] -> la_invitada
+ [Soplar ahora que está distraída] -> el_gran_revoltijo

=== el_gran_revoltijo ===
Soplas tú, sopla {nombre}, y la niebla sale volando hasta el mar. Los colores llueven sobre el pueblo y caen donde pueden.
Ahora el cielo es verde, los frijoles son rosas y el alcalde tiene lunares.
Vienen turistas de todas partes. Pero ya nunca hay niebla, las milpas pasan sed, y tú te acuerdas a veces de aquel sombrero.
# ending: lose El gran revoltijo
-> END

=== el_regalo ===
{nombre} se sacude como un perro mojado, hasta quedarse blanco. La niebla se vuelve de color de fuego, y de pura alegría suelta todo lo demás.
Desde entonces, en tu pueblo amanece más bonito que en ningún otro lugar.
«¿Y tú?», preguntas. «Te has quedado sin nada».
«Me he quedado en blanco», dice {nombre}, y te acerca el pincel. «Esta vez quiero rayas».
# ending: win El primer amanecer
-> END

=== la_invitada ===
# IMAGE: art/el-alebrije/fiesta.svg # alt: El pueblo de fiesta, con banderitas y un arcoíris
«¿Así, gris?», pregunta la niebla.
«Así», le dices. «No te pareces a nadie. Mi abuela dice que eso es mejor».
Bajan los tres, dejando cada color en su sitio. Por la mañana, la abuela abre todas las ventanas. La niebla entra en la plaza, muy tímida, y justo entonces sale el sol y la atraviesa.
Resulta que llevaba un arcoíris dentro. Lo había llevado siempre.
# ending: win La invitada de honor
-> END
