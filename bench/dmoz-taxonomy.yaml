# The classes of the dmoz benchmark. The ten keywords of each were written from its name alone, before any page was read.
Arts/Art_History:
  keywords:
    [
      art history,
      renaissance,
      baroque,
      impressionism,
      museum,
      medieval art,
      art historian,
      masterpiece,
      movement,
      century,
    ]
Arts/Design:
  keywords:
    [
      design,
      designer,
      interior design,
      industrial design,
      furniture,
      fashion,
      graphic design,
      decor,
      product design,
      studio,
    ]
Arts/Genres:
  keywords: [genre, science fiction, fantasy, horror, mystery, western, romance, cyberpunk, gothic, fandom]
Arts/Performing_Arts:
  keywords: [theatre, dance, ballet, actor, circus, magician, comedy, stage, performance, puppetry]
Arts/Photography:
  keywords:
    [photography, photographer, photo, camera, lens, portrait, black and white, darkroom, exposure, wedding photography]
Arts/Visual_Arts:
  keywords: [painting, sculpture, drawing, artist, gallery, watercolor, canvas, printmaking, ceramics, exhibition]
Computers/Algorithms:
  keywords:
    [
      algorithm,
      sorting,
      data structure,
      complexity,
      compression,
      graph,
      computational geometry,
      random number,
      hashing,
      optimization,
    ]
Computers/Artificial_Intelligence:
  keywords:
    [
      artificial intelligence,
      machine learning,
      neural network,
      natural language,
      agent,
      fuzzy logic,
      genetic programming,
      expert system,
      computer vision,
      reasoning,
    ]
Computers/CAD_and_CAM:
  keywords: [CAD, CAM, AutoCAD, drafting, SolidWorks, CNC, 3D modeling, DWG, computer aided design, machining]
Computers/Emulators:
  keywords: [emulator, emulation, ROM, MAME, Nintendo, arcade, Commodore, console, Atari, virtual machine]
Computers/History:
  keywords:
    [
      computer history,
      vintage computer,
      computer museum,
      pioneer,
      mainframe,
      ENIAC,
      Babbage,
      punched card,
      timeline,
      early computers,
    ]
Computers/Parallel_Computing:
  keywords:
    [
      parallel computing,
      MPI,
      cluster,
      OpenMP,
      distributed,
      multiprocessor,
      Beowulf,
      message passing,
      threads,
      concurrency,
    ]
Computers/Supercomputing:
  keywords:
    [
      supercomputer,
      supercomputing,
      high performance computing,
      HPC,
      Cray,
      teraflops,
      TOP500,
      petascale,
      computing center,
      simulation,
    ]
Science/Astronomy:
  keywords: [astronomy, telescope, galaxy, planet, star, observatory, comet, eclipse, nebula, cosmology]
Science/Biology:
  keywords: [biology, species, genetics, cell, ecology, evolution, botany, zoology, microbiology, protein]
Science/Chemistry:
  keywords:
    [chemistry, chemical, molecule, reaction, organic, periodic table, spectroscopy, catalyst, compound, polymer]
Science/Instruments_and_Supplies:
  keywords:
    [
      laboratory equipment,
      instruments,
      microscope,
      glassware,
      supplier,
      sensor,
      calibration,
      centrifuge,
      measurement,
      manufacturer,
    ]
Science/Social_Sciences:
  keywords:
    [
      social science,
      psychology,
      sociology,
      anthropology,
      archaeology,
      economics,
      linguistics,
      political science,
      geography,
      culture,
    ]
Science/Technology:
  keywords:
    [
      technology,
      engineering,
      electronics,
      energy,
      materials,
      aerospace,
      mechanical,
      civil engineering,
      nanotechnology,
      spacecraft,
    ]
Sports/Archery:
  keywords: [archery, archer, bow, arrow, longbow, recurve, crossbow, target, quiver, bowmen]
Sports/Badminton:
  keywords: [badminton, shuttlecock, racket, doubles, singles, smash, court, badminton club, shuttle, Yonex]
Sports/Basketball:
  keywords: [basketball, NBA, hoops, dunk, rebound, point guard, NCAA, playoffs, coach, WNBA]
Sports/Boxing:
  keywords: [boxing, boxer, heavyweight, knockout, bout, ring, fight, gloves, welterweight, title fight]
Sports/Gymnastics:
  keywords:
    [gymnastics, gymnast, tumbling, trampoline, balance beam, vault, rhythmic, uneven bars, floor exercise, acrobatics]
Sports/Martial_Arts:
  keywords: [martial arts, karate, judo, taekwondo, kung fu, aikido, dojo, black belt, jiu jitsu, self defense]
