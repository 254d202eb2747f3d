/*
 * A town library with several branches: its tables, a first stock, the work of
 * one day at the desk, and the reports for the end of the month.
 */

drop table if exists fine, loan, hold, copy, credit, book, author, member, branch cascade;

-- Tables

create table branch (
  id        integer primary key,
  name      varchar(80) not null unique,
  parent_id integer references branch (id) on delete set null,
  opened    date not null,
  seats     smallint default 0 check (seats >= 0)
);

create table member (
  id          bigint primary key,
  branch_id   integer not null references branch on update cascade on delete restrict,
  given_name  character varying(60) not null,
  family_name character varying(60) not null,
  email       varchar(254) null,
  born        date,
  joined      date default current_date not null,
  status      varchar(10) default 'active' not null,
  constraint one_email unique (email),
  constraint known_status check (status in ('active', 'paused', 'barred'))
);

create table author (
  id      integer primary key,
  name    text not null,
  born    smallint,
  died    smallint,
  country char(2),
  check (died is null or died between born and born + 125)
);

CREATE TABLE IF NOT EXISTS book (
  isbn      CHAR(13) PRIMARY KEY,
  title     TEXT NOT NULL,
  "year"    SMALLINT,
  "group"   VARCHAR(20) DEFAULT 'general',
  price     NUMERIC(8, 2) CHECK (price > 0),
  weight_kg DOUBLE PRECISION
);

create table credit (
  isbn      char(13) not null,
  author_id integer not null,
  role      varchar(20) default 'writer',
  primary key (isbn, author_id),
  foreign key (isbn) references book (isbn) on delete cascade,
  foreign key (author_id) references author (id) on delete no action
);

create table copy (
  barcode   bigint primary key,
  isbn      char(13) not null references book,
  branch_id integer not null references branch,
  row       smallint,
  key       varchar(12),
  worn      boolean default false not null
);

create table loan (
  id        bigint primary key,
  barcode   bigint not null references copy (barcode),
  member_id bigint not null references member (id),
  taken     date not null,
  due       date not null,
  returned  date,
  renewals  smallint default 0 not null,
  constraint in_order check (taken <= due and (returned is null or taken <= returned))
);

create table hold (
  member_id bigint references member on delete cascade,
  isbn      char(13) references book on delete cascade,
  placed    timestamp not null,
  primary key (member_id, isbn)
);

create table fine (
  loan_id bigint primary key references loan,
  amount  numeric(6, 2) not null,
  paid    numeric(6, 2) default 0.00 not null,
  check (not paid > amount)
);

-- The first stock

insert into branch (id, name, parent_id, opened, seats) values
  (1, 'Market Square', null, date '1962-05-14', 140),
  (2, 'Harbour', 1, date '1988-09-01', 35),
  (3, 'St Anne''s Road', 1, date '2004-02-28', default),
  (4, 'The van', 2, date '2019-06-10', 0);

insert into author values (1, 'Jane Austen', 1775, 1817, 'GB'), (2, 'Natsume Sōseki', 1867, 1916, 'JP');

insert into author (id, name, born, died)
values (3, 'Selma Lagerlöf', 1858, 1940)
returning id, upper(name) as heading;

insert into book (isbn, title, "year", price, weight_kg) values
  ('0000000000017', 'Persuasion', 1817, 8.99, .21),
  ('0000000000024', 'Kokoro', 1914, 11.50, 2.4e-1),
  ('0000000000031', 'Gösta Berlings saga', 1891, 14., null);

insert into copy (barcode, isbn, branch_id)
select 1000 * br.id + row_number() over (partition by br.id order by b.isbn), b.isbn, br.id
from book b cross join branch br
where br.seats > 0;

-- A day at the desk

insert into loan (id, barcode, member_id, taken, due)
values (:loan, :barcode, :member, current_date, current_date + 21);

update loan
set due = due + 14, renewals = renewals + 1
where id = ?
  and renewals < 3
  and not exists (
    select 1
    from hold h join copy c using (isbn)
    where c.barcode = loan.barcode and h.member_id <> loan.member_id
  )
returning due;

update loan set returned = current_date where barcode = $1 and returned is null;

with late as (
  select id, coalesce(returned, current_date) - due as days
  from loan
  where coalesce(returned, current_date) > due
)
insert into fine (loan_id, amount)
select id, case when days <= 7 then 0.20 * days when days <= 30 then 1.40 + 0.35 * (days - 7) else 10 end
from late
where id not in (select loan_id from fine);

update member as m
set status = 'barred'
from (
  select l.member_id, sum(f.amount - f.paid) owed
  from fine f inner join loan l on l.id = f.loan_id
  group by l.member_id
) debts
where debts.member_id = m.id and debts.owed >= 25 and m.status is distinct from 'barred';

update copy set row = default, key = 'STORE-' || cast(barcode % 100 as varchar(2)) where worn is true;

delete from hold where placed < current_timestamp - interval '90 days';

delete from member m
where m.status = 'paused'
  and m.joined not between date '2015-01-01' and current_date
  and not exists (select * from loan where member_id = m.id)
returning m.*;

-- Reports

select count(*) from loan where returned is null;

select distinct b.title, a.name
from book as b
  join credit as c on c.isbn = b.isbn
  join author as a on a.id = c.author_id
where b.title like '%100!%%' escape '!' or a.name not like '% %'
order by b.title, 2 desc;

select br.name,
       count(distinct c.isbn)                       as titles,
       count(l.id) filter (where l.returned is null) as "out now",
       round(100.0 * count(l.id) / nullif(count(c.barcode), 0), 1) percent
from branch br
  left join copy c on c.branch_id = br.id
  left outer join loan l on l.barcode = c.barcode and l.taken >= :since
group by br.id, br.name
having count(c.barcode) > 0
order by percent desc nulls last
limit 10 offset 0;

with recursive tree (id, depth, trail) as (
  select id, 0, name from branch where parent_id is null
  union all
  select b.id, t.depth + 1, t.trail || ' / ' || b.name
  from branch b, tree t
  where b.parent_id = t.id
)
select * from tree order by trail;

with monthly as (
  select c.branch_id, date_trunc('month', l.taken) as month, count(*) as loans
  from loan l natural join copy c
  group by 1, 2
), ranked as (
  select monthly.*,
         rank() over (partition by month order by loans desc) as place,
         loans - lag(loans, 1, 0) over by_branch as change,
         avg(loans) over (by_branch rows between 2 preceding and current row) as quarter,
         sum(loans) over (by_branch range unbounded preceding) as so_far,
         max(loans) over (order by month groups between 1 preceding and 1 following) as nearby,
         sum(loans) over () as total
  from monthly
  window by_branch as (partition by branch_id order by month)
)
select br.name, r.month, r.loans, r.change, r.quarter
from ranked r join branch br on br.id = r.branch_id
where r.place <= 3 and -r.change < r.loans / 2
order by r.month asc, r.place;

select m.family_name || ', ' || m.given_name as member,
       case m.status when 'active' then 1 when 'paused' then 2 else 3 end as standing,
       (select max(taken) from loan where member_id = m.id) as last,
       ((select count(*) from hold h where h.member_id = m.id) + 1) * 2 as weight
from member m
where (m.born is not null and m.born > date '2008-01-01' or m.email is null)
  and m.branch_id = any (select id from branch where seats between 1 and 50)
order by last nulls first;

select b.title
from book b
where b.price >= all (select price from book other where other."group" = b."group" and price is not null);

(select isbn from hold group by isbn having count(*) >= 5)
except
(select isbn from copy where not worn order by barcode desc limit 500)
union
select isbn from credit where role in ('editor', 'translator')
intersect
select isbn from book where "year" > 2000
order by 1;

select coalesce(wanted.isbn, owned.isbn) as isbn, wanted.n - owned.n as short
from (select isbn, count(*) from hold group by isbn) as wanted (isbn, n)
  full outer join (select isbn, count(*) n from copy group by isbn) owned on owned.isbn = wanted.isbn
where wanted.n != owned.n;

select a.country, count(l.id)
from author a
  left join (credit c join copy k on k.isbn = c.isbn join loan l on l.barcode = k.barcode) on c.author_id = a.id
group by a.country;

create temporary table reminder as
select m.email, b.title, l.due
from main.loan l
  join main.member m on m.id = l.member_id
  join main.copy c on c.barcode = l.barcode
  right join main.book b on b.isbn = c.isbn /* also those that nobody has out */
where l.due - current_date in (1, 3, 7) and m.email is not null;

drop table reminder;
