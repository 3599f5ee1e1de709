/** Common first names. In lower case, nothing else tells one from a handle that only one person has. */
export const GIVEN_NAMES: ReadonlySet<string> = new Set(
  `aaron abhishek adam aditya adrian ahmed akash alan albert alberto alejandro alex alexander alexandre alexey ali
  alice amir amit amy ana anders andre andrea andreas andrei andrew andrey andy ann anna anne anthony anton antonio
  arthur artem ben benjamin bill bo bob brad brandon brian bruce bruno carl carlos carol charles charlie chen chris
  christian christoph christopher colin craig dan dana daniel danny dave david dean denis dennis derek diego dmitry
  dominik doug dylan eddie edward eduardo elena emily emma eric erik ethan eugene evan eve fabian fabio felipe felix
  fernando florian francesco francisco frank fred gabriel gary george greg guillaume hans harry henry hugo ian igor
  ilya ivan jack jacob jake jakob jakub james jamie jan jane jason javier jay jean jeff jens jeremy jerry jesse jim
  jimmy joao joe joel johan johannes john johnny jon jonas jonathan jordan jorge jose joseph josh joshua juan julia
  julian julien jurgen justin karl kate keith ken kevin kim kyle lars laura lee leo leon liam lisa louis luca lucas
  luis lukas luke manuel marc marcel marco marcus maria mario mark markus martin mary mathieu matt matteo matthew
  matthias max maxim michael michal michel miguel mike mohamed mohammed muhammad nathan neil nick nico nicolas
  nikita nikolay noah oleg oliver olivier omar oscar pablo pascal patrick paul paulo pavel pedro pete peter phil
  philip philipp pierre piotr rafael rahul raj ray ricardo richard rick rob robert roberto robin rodrigo roger roman
  ross roy ryan sam samuel sara sarah scott sean sebastian sergey sergio shawn simon stefan stephan stephen steve
  steven sven ted thomas tim timo tobias todd tom tomas tommy tony travis tyler victor viktor vincent vlad vladimir
  wang wei will william yang yuki yuri zach zhang`.split(/\s+/),
);
