politics/government:
  es: gobierno, ministro, ministra, ministros, diputados, diputado, diputada, senado, senador, senadores, alcalde, alcaldesa, concejal, ayuntamiento, gobernador, intendente, legisladores, legislatura, moncloa, generalitat, gabinete, decreto, mandatario
politics/elections-parties:
  es: psoe, pp, vox, pri, prd, erc, pnv, elecciones, electoral, electorales, comicios, votos, votantes, urnas, escaños, oposición, coalición, investidura, oficialismo, candidatura, militantes, socialistas, rajoy, feijóo, kirchner, macri, milei, amlo
politics/international:
  es: onu, oea, canciller, cancillería, embajador, diplomático, diplomáticas, casa blanca, kremlin, putin, trump, biden, obama, netanyahu, asuntos exteriores, bilateral, homólogo
politics/military:
  es: ejército, militares, soldados, tropas, fuerzas armadas, otan, misiles, bombardeos, pentágono, artillería, tregua, combatientes, fuerza aérea
business/economy:
  es: inflación, pib, ipc, déficit, recesión, fmi, exportaciones, importaciones, desempleo, interanual, aranceles, economistas, devaluación, deuda pública, eurozona, economía, económico, macroeconómico, desaceleración, superávit, salario mínimo, indec, inegi, austeridad
business:
  es: empresarios, empresario, empresarial, pymes, emprendedores, facturación, accionistas, filial, consejero delegado, beneficio neto, ebitda, patronal, ceoe, multinacional, quiebra, empresariales, negocios, directivos, autónomos, franquicias, inditex, competitividad
business/agriculture:
  es: agricultores, ganaderos, ganadería, agrícola, agrario, agropecuario, cosecha, siembra, cultivos, hectáreas, soja, regadío, fertilizantes, bovino, porcino
business/energy:
  es: petróleo, petrolera, barril, barriles, opep, pemex, repsol, ypf, pdvsa, iberdrola, endesa, renovables, eólica, fotovoltaica, megavatios, gasoducto, hidrocarburos
finance/banking:
  es: bancos, banca, bancaria, bancario, bancarias, bbva, caixabank, bankia, bce, depósitos, cajeros
finance/loans:
  es: hipoteca, hipotecas, préstamo, préstamos, euríbor, tae, hipotecario
finance/investing:
  es: ibex, bursátil, inversores, inversionistas, dividendo, cotiza, wall street, nasdaq, cnmv, rentabilidad, renta fija, alcista
finance/tax-accounting:
  es: impuesto, impuestos, irpf, contribuyentes, tributaria, tributario, afip, deducciones, contabilidad
law/crime:
  es: policía, policial, policiales, detenido, detenidos, presunto, asesinato, asesinado, homicidio, robo, ladrones, delincuentes, guardia civil, narcotráfico, secuestro, estafa, cárcel, sicarios, disparos, agresor, detención, detuvieron, arrestado, sospechoso, asesino, crimen, delito, delitos, prisión, comisaría, mossos, carabineros, allanamiento, hurto, cadáver
law/legislation-courts:
  es: juez, jueza, jueces, juzgado, tribunal, fiscalía, sentencia, juicio, acusado, imputado, condenado, magistrado, judicial, querella, apelación, audiencia nacional, corte suprema
sports:
  es: entrenador, campeonato, campeón, torneo, semifinales, victoria ante, derrota, venció, deportistas, medalla, olímpicos, marcador, afición, empate, vestuario, campeones, campeona, subcampeón, liga, estadio, árbitro, hinchas, clasificatorio, pretemporada, invicto, remontada, fichajes
sports/football:
  es: gol, goles, goleador, futbolista, delantero, centrocampista, real madrid, barça, atlético, boca juniors, river plate, chivas, messi, fichaje, penalti, champions, libertadores, fifa
technology/phones:
  es: móviles, celulares, smartphones, iphone, android, samsung, xiaomi, huawei, mah, gama alta
technology/software:
  es: windows, microsoft, linux, sistema operativo, interfaz, desarrolladores, código abierto, instalador
technology/internet-hosting:
  es: servidores, dominios, alojamiento web, navegadores, wordpress
technology/security:
  es: ciberseguridad, ciberataque, ciberdelincuentes, hackers, cifrado, contraseñas, antivirus
technology/artificial-intelligence:
  es: inteligencia artificial, ia generativa, algoritmos, aprendizaje automático, redes neuronales
science:
  es: científicos, científica, investigadores, csic, conicet, experimento, hallazgo, partículas, moléculas, fósiles, genoma
science/space:
  es: nasa, astrónomos, astronautas, órbita, galaxia, telescopio, asteroide, marte, sonda
health/conditions:
  es: enfermedad, enfermedades, síntomas, cáncer, tumor, diabetes, infección, diagnóstico, trastorno, inflamación, arterial, dolor
health/providers:
  es: hospitales, pacientes, médicos, enfermeras, cirugía, urgencias, sanitarios, sanidad, imss, quirófano
health/public-health:
  es: vacuna, vacunas, vacunación, contagios, gripe, dengue, epidemia, oms
education/schools:
  es: alumnos, alumnado, docentes, profesorado, maestros, colegios, escuelas, escolar, escolares, aulas, bachillerato, secundaria, educativo, enseñanza
education/universities:
  es: universidades, universitarios, rector, facultad, licenciatura, becas, unam, selectividad
entertainment/film:
  es: película, películas, cine, cineasta, rodaje, taquilla, tráiler, largometraje, actriz, protagonizada, secuela, óscar, almodóvar
entertainment/television:
  es: telenovela, telecinco, televisa, tve, presentadora, episodios, televisivo, concursantes, espectadores, hbo
entertainment/music:
  es: canción, canciones, cantante, álbum, concierto, gira, discográfica, guitarrista, cantautor, videoclip, músicos, reguetón
arts:
  es: pintor, escultor, esculturas, lienzo, museo, picasso, bienal, bellas artes, teatro, dramaturgo, danza, arte contemporáneo
books:
  es: libro, libros, novela, novelas, escritor, escritora, poeta, poemas, poesía, literario, literaria, relatos, novelista, librerías
religion/christianity:
  es: dios, jesucristo, cristo, iglesia, obispo, arzobispo, sacerdote, diócesis, parroquia, misa, evangelio, biblia, vaticano, fieles, católica, cofradía
travel:
  es: turistas, turismo, turístico, viajeros, viajar, vacaciones, hoteles, playas, vuelos, aerolínea, excursiones, cruceros, escapada, viajes, turística, alojamientos, aeropuerto, equipaje, itinerario, hostal
vehicles/cars:
  es: coche, coches, autos, automóvil, concesionario, carrocería, maletero, diésel, tracción, cilindros, neumáticos, suv, volkswagen, berlina
real-estate:
  es: vivienda, viviendas, pisos, inmobiliaria, inmobiliario, inmueble, inmuebles, alquileres, inquilinos, dormitorios, chalet, bienes raíces, obra nueva
politics:
  es: políticos, parlamento, parlamentario, parlamentaria, presidencial, presidenciales, democracia, opositor, opositores, izquierdas, ultraderecha, independentistas, peronismo, chavismo, zapatero, ayuso, puigdemont, uribe, sheinbaum, ediles, dimisión
business/construction:
  es: constructora, constructoras, hormigón, cemento, albañilería
finance/insurance:
  es: aseguradora, aseguradoras, póliza, pólizas, mapfre, asegurado
news/disasters:
  es: incendio, bomberos, heridos, terremoto, sismo, inundaciones, damnificados, evacuados
news/weather:
  es: aemet, lluvias, chubascos, tormentas, precipitaciones, borrasca, nuboso
sports/tennis:
  es: tenista, nadal, alcaraz, djokovic, atp
sports/basketball:
  es: baloncesto, nba, acb, rebotes, euroliga
health:
  es: salud, medicamentos, fármacos, dosis, pulmonar, cardiovascular, hígado, colesterol, obesidad, inmunológico
technology/hardware:
  es: procesador, procesadores, ordenador, computadora, portátiles, tarjeta gráfica
science/environment:
  es: cambio climático, emisiones, contaminación, residuos, reciclaje, biodiversidad, ecologistas
entertainment/celebrities:
  es: famosos, famosas, farándula, alfombra roja, celebridades
jobs:
  es: vacantes, empleos, currículum, sueldo, contratación, despido
vehicles:
  es: vehículos, automotriz, motorización, frenos, embrague, dgt, enchufable, motos
